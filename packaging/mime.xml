<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use these extensions too, so each has a low weight and yields to any other claim.
     SGF is not here: every desktop knows it already, as application/x-go-sgf.
     Nor are .sav, .db and .json, which are seldom game records. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork-psq">
    <comment>Piskvork game record</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuzi"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
    <glob pattern="*.psq" weight="10"/>
  </mime-type>
  <mime-type type="application/x-gomotur-rec">
    <comment>Gomotur game record</comment>
    <comment xml:lang="zh_CN">Gomotur 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuzi"/>
    <glob pattern="*.rec" weight="10"/>
  </mime-type>
  <!-- By content alone, since most .lib files are a linker's. -->
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <icon name="wuzi"/>
    <magic><match type="string" offset="0" value="\xffRenLib\xff"/></magic>
  </mime-type>
  <mime-type type="application/x-renju-pos">
    <comment>Renju position</comment>
    <comment xml:lang="zh_CN">连珠局面</comment>
    <icon name="wuzi"/>
    <glob pattern="*.pos" weight="10"/>
  </mime-type>
  <mime-type type="application/x-renju-rif">
    <comment>Renju game database</comment>
    <comment xml:lang="zh_CN">连珠对局数据库</comment>
    <sub-class-of type="application/xml"/>
    <icon name="wuzi"/>
    <glob pattern="*.rif" weight="10"/>
  </mime-type>
  <mime-type type="application/x-showrenju-bdt">
    <comment>ShowRenju game records</comment>
    <comment xml:lang="zh_CN">ShowRenju 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuzi"/>
    <glob pattern="*.bdt" weight="10"/>
  </mime-type>
</mime-info>
