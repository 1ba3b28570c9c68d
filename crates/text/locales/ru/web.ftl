
## The host's window

web-allow = Вход с телефонов и из браузера
web-scan = Сканируйте, чтобы войти
web-scan-about = Подключитесь к той же сети Wi-Fi. Сканируйте код или введите адрес в браузере.
web-click-code = Нажмите на код, чтобы увеличить.
web-qr-code = QR-код для { $address }
web-enlarge = Показать код во весь экран
web-people-here = Здесь { $count ->
        [one] { $count } человек
        [few] { $count } человека
       *[many] { $count } человек
    }
web-port-in-use = С телефонов не войти: TCP-порт { $port } занят другой программой.
web-failed = С телефонов не войти. { $detail }

## A guest's page

web-welcome = Пять в ряд вместе с Wuzi
web-new-here = Впервые здесь? Введите имя
web-replaced = Вы открыли эту комнату в другой вкладке, и ваше место теперь там.
web-play-here = Играть здесь
web-closed = Ведущий закрыл комнату. Ждём, когда она откроется снова…
web-more = Ещё
web-close = Закрыть
web-send = Послать
web-unread = Чат ({ $count })
web-no-tables = Столов пока нет. Откройте стол, сыграйте с компьютером или вызовите кого-нибудь в разделе «Люди».
web-play-computer = Игра с компьютером
web-challenge = Вызов: { $name }
web-leave = Выйти из комнаты
web-kept-games = Ваши партии. Выберите, какую скачать.
web-sound = Звук и вибрация
web-on = Вкл.
web-off = Выкл.
web-board = Доска. Стрелки выбирают пункт, Enter делает ход.
web-column = Столбец
web-row = Строка
web-choose-point = Выберите пункт
web-place = Пойти в { $point }
web-offer = Предложить { $point }
web-pick = Оставить { $point }
web-claim = Заявить фол в { $point }
web-fewer = Меньше
web-one-more = Больше
web-resign = Сдать партию?
web-look-back = Прошлые ходы
web-download = Скачать SGF
web-next-problem = Дальше
