; Installs Wuzi for one user, with no administrator. pack.py defines the names in capitals that are not defined here.
; Settings and games are in %APPDATA%\Wuzi, which neither the installer nor the uninstaller touches.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define RECORD "Wuzi.Record"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wuzi"
!define OPEN '"$INSTDIR\wuzi.exe" "%1"'

Name Wuzi
OutFile "${INSTALLER}"
BrandingText "Wuzi ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Wuzi"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey /LANG=0 ProductName Wuzi
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Wuzi setup"
VIAddVersionKey /LANG=0 LegalCopyright "MIT OR Apache-2.0"

!define MUI_ICON wuzi.ico
!define MUI_UNICON wuzi.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_FINISHPAGE_RUN "$INSTDIR\wuzi.exe"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language is used if it is here, and otherwise the first. The translations are model-written.
!macro Language name record running installed games_stay
  !insertmacro MUI_LANGUAGE ${name}
  LangString Record ${LANG_${name}} "${record}"
  LangString Running ${LANG_${name}} "${running}"
  LangString Installed ${LANG_${name}} "${installed}"
  LangString GamesStay ${LANG_${name}} "${games_stay}"
!macroend
!insertmacro Language English "Gomoku or Renju record" \
  "Wuzi is running. Close it, then try again." \
  "Wuzi is in the Start menu.$\n$\nThe first time you play over a LAN, Windows Firewall will ask about Wuzi. Allow it on your network." \
  "Wuzi will be removed. Your games and settings stay on this computer."
!insertmacro Language SimpChinese "五子棋或连珠棋谱" \
  "Wuzi 正在运行。请先关闭，再重试。" \
  "Wuzi 已添加到“开始”菜单。$\n$\n首次进行局域网对战时，Windows 防火墙会询问是否允许 Wuzi 访问网络，请选择允许。" \
  "即将卸载 Wuzi。你的对局和设置会保留在这台电脑上。"
!insertmacro Language TradChinese "五子棋或連珠棋譜" \
  "Wuzi 正在執行。請先關閉，再重試。" \
  "Wuzi 已加入「開始」功能表。$\n$\n第一次進行區域網路對戰時，Windows 防火牆會詢問是否允許 Wuzi 存取網路，請選擇允許。" \
  "即將解除安裝 Wuzi。你的對局和設定會保留在這台電腦上。"
!insertmacro Language Japanese "五目並べ・連珠の棋譜" \
  "Wuzi が実行中です。終了してから再試行してください。" \
  "Wuzi をスタートメニューに追加しました。$\n$\n初めて LAN 対局をするとき、Windows ファイアウォールの確認が表示されます。Wuzi の通信を許可してください。" \
  "Wuzi を削除します。棋譜と設定はこのコンピューターに残ります。"
!insertmacro Language Russian "Запись партии гомоку или рэндзю" \
  "Программа Wuzi запущена. Закройте её и повторите попытку." \
  "Wuzi теперь в меню «Пуск».$\n$\nПри первой игре по локальной сети брандмауэр Windows спросит о Wuzi. Разрешите доступ в вашей сети." \
  "Программа Wuzi будет удалена. Ваши партии и настройки останутся на этом компьютере."

; A running program can be neither replaced nor removed, and cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilAllClosed
  !insertmacro WaitUntilClosed wuzi.exe
  !insertmacro WaitUntilClosed wuzi-cli.exe
  !insertmacro WaitUntilClosed pbrain-wuzi.exe
!macroend

; Lists Wuzi under "Open with".
!macro Offer extension
  WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${RECORD}" ""
!macroend

; Also makes a double click open Wuzi, unless another program has the extension.
!macro Claim extension
  ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
  ReadRegStr $1 HKCR "${extension}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${extension}" "" "${RECORD}"
  ${EndIf}
  !insertmacro Offer ${extension}
!macroend

!macro Release extension
  ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
  ${If} $0 == "${RECORD}"
    DeleteRegValue HKCU "${CLASSES}\${extension}" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${RECORD}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

; Most .lib files are a linker's, so that extension is treated apart.
!macro EachExtension action lib_action
  !insertmacro ${action} .sgf
  !insertmacro ${action} .psq
  !insertmacro ${action} .rec
  !insertmacro ${action} .pos
  !insertmacro ${action} .bdt
  !insertmacro ${action} .rif
  !insertmacro ${lib_action} .lib
!macroend

; SHCNE_ASSOCCHANGED makes Explorer read the file types again.
!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilAllClosed
  ; The version before knows which files were its own.
  ReadRegStr $0 HKCU "${UNINSTALL}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wuzi.lnk" "$INSTDIR\wuzi.exe"

  WriteRegStr HKCU "${CLASSES}\${RECORD}" "" "$(Record)"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\DefaultIcon" "" "$INSTDIR\wuzi.exe,0"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\shell\open\command" "" '${OPEN}'
  !insertmacro EachExtension Claim Offer
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL}" DisplayName Wuzi
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\wuzi.exe,0"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "The Wuzi project"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilAllClosed
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR

  ; A later installation in another folder has taken over the menu entry and the file types.
  ReadRegStr $0 HKCU "${UNINSTALL}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Wuzi.lnk"
    !insertmacro EachExtension Release Release
    DeleteRegKey HKCU "${CLASSES}\${RECORD}"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro RefreshFileTypes
  ${EndIf}
SectionEnd
