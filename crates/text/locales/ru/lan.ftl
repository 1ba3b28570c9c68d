## The way in

mode-lan = Игра по сети
lan-your-name = Ваше имя
lan-nearby = Комнаты в этой сети
lan-searching = Ищем комнаты… Как только кто-то создаст комнату, она появится здесь.
lan-cannot-search = Поиск комнат здесь недоступен. Введите ниже адрес ведущего.
lan-by-address = Войти по адресу
lan-address-hint = IP-адрес или имя
lan-join = Войти
lan-own-lobby = Своя комната
lan-password = Пароль
lan-password-hint = Пароль (необяз.)
lan-host = Создать
lan-host-about = Один игрок создаёт комнату, остальные в этой сети входят в неё.
lan-connecting = Подключение…
lan-try-again = Повторить
lan-port-in-use = Порт { $port } занят. Похоже, на этом компьютере уже есть комната: войдите в неё или сначала закройте её.
lan-cannot-host = Не удалось создать комнату. { $detail }
failure-unknown-host = Это не адрес, и компьютера с таким именем нет.
failure-no-answer = По этому адресу никто не отвечает. Проверьте адрес и то, что брандмауэр ведущего пропускает Wuzi (UDP, обычно порт 15515).
failure-host-gone = Связи с ведущим нет. Партию можно будет продолжить, если комната вернётся.
failure-too-old = Для этой комнаты нужна более новая версия Wuzi. Обновите свою.
failure-too-new = В этой комнате старая версия Wuzi. Попросите ведущего обновить её.
failure-version = Версия Wuzi в этой комнате несовместима с вашей.
failure-password-needed = Для этой комнаты нужен пароль.
failure-wrong-password = Неверный пароль.
failure-full = В комнате нет мест.
failure-removed = Ведущий удалил вас из комнаты.
failure-replaced = Вы снова вошли в эту комнату из другого места.
failure-misbehaved = Комната отклонила слишком много ваших сообщений и разорвала соединение.
failure-closed = Ведущий закрыл комнату.
failure-garbled = От ведущего пришли непонятные данные.
failure-system = Сеть недоступна. Ответ системы: { $detail }

## The lobby

lan-lobby-of = Комната: { $name }
lan-hosted-on = Открыта на { $machine }. Её видно в разделе «Сеть».
lan-hosted-unannounced = Открыта на { $machine }. Остальным нужно ввести этот адрес.
lan-no-network = Этот компьютер не в сети, поэтому больше никто не войдёт.
lan-copy = Копировать
lan-copied = Скопировано
lan-no-tables = Столов пока нет. Откройте стол или нажмите на имя, чтобы вызвать на игру.
lan-open-table = Открыть стол
lan-stage-open = Есть место
lan-stage-reserved = Занято
lan-stage-playing = В игре
lan-stage-finished = Окончена
lan-watching = { $count ->
        [one] { $count } зритель
        [few] { $count } зрителя
       *[many] { $count } зрителей
    }
lan-sit = Сесть
lan-watch = Смотреть
lan-people = Люди
lan-is-host = Ведущий
lan-is-away = Нет связи
lan-is-muted = Чат скрыт
lan-is-watching = Смотрит
lan-is-seated = За столом
lan-challenge = Вызвать
lan-challenged = { $name } вызывает вас
lan-you-open = Первый камень ставите вы.
lan-they-open = Первый камень ставит соперник.
lan-declined = { $name } не принимает ваш вызов.
side-opponent = Соперник
lan-chat = Чат
lan-no-chat = Пока никто ничего не написал.
lan-say = Сообщение
lan-say-aside = Игроки увидят это после партии
lan-mute = Скрыть
lan-unmute = Показать
denial-too-fast = Слишком быстро. Подождите немного.
denial-chat-off = Ведущий отключил чат.
denial-gone = Этого стола или человека уже нет.
denial-seat-taken = Это место уже заняли.
denial-busy = Этот человек сейчас играет.
denial-no-room = В комнате нет места для ещё одного компьютера.
denial-nobody-to-pair = Игры ждут меньше двух человек. Ведущему пару не подбирают.
denial-stale = Партия уже ушла вперёд.

## The host's controls

lan-pair = Всех по парам
lan-fix-rules = Общие правила
lan-free-rules = Любые правила
lan-rules-for-all = Правила для всех столов
lan-rules-fixed = На всех столах: { $rules }
lan-chat-off = Выкл. чат
lan-chat-on = Вкл. чат
lan-remove = Удалить
lan-remove-title = Удалить игрока { $name }?
lan-remove-about = Игрок проиграет текущую партию и не сможет вернуться, пока вы не создадите комнату заново.
lan-close = Закрыть комнату
lan-close-title = Закрыть комнату?
lan-close-about = { $count ->
        [1] Идёт партия. Она прервётся и продолжится, если вы снова создадите комнату и игроки вернутся.
        [one] Идёт { $count } партия. Игра прервётся и продолжится, если вы снова создадите комнату и игроки вернутся.
        [few] Идут { $count } партии. Они прервутся и продолжатся, если вы снова создадите комнату и игроки вернутся.
       *[many] Идёт { $count } партий. Они прервутся и продолжатся, если вы снова создадите комнату и игроки вернутся.
    }
lan-keep-open = Не закрывать

## At a table

lan-waiting = Ожидание…
lan-waiting-for = Ожидается { $name }
lan-waiting-for-anyone = Ждём соперника
lan-is-waiting = { $name } ждёт соперника
lan-waiting-about = Это стол { $number }. Партия начнётся, когда оба места будут заняты.
lan-or-computer = Или сыграйте с компьютером
lan-seat-computer = Позвать компьютер
lan-to-lobby = В комнату
lan-leave-about = Если выйти сейчас, партия будет проиграна.
lan-wait-for-another = Найти другого
lan-wants-rematch = { $name } хочет реванш.
lan-opponent-left = { $name } уже не за столом.
lan-away-for = Нет связи · ждём { $time }
lan-interrupted = Связь потеряна. Подключаемся…
lan-interrupted-about = Место пока за вами, а сделанный сейчас ход отправится, когда связь вернётся. Проверьте кабель или Wi-Fi.
lan-restarted = Комната перезапущена
lan-restarted-about = Часы стоят, пока не вернутся оба игрока.
news-takeback-pending = Вы попросили вернуть ход.
