### Russian, model-translated.

too-old = Для Baize нужна более новая версия браузера или WebView. Обновите систему или браузер (на Android — ещё и Android System WebView) и откройте Baize снова. Сохранённые партии никуда не денутся.

launcher-kind = Пасьянс
launcher-comment = Пасьянсы «Косынка», «Свободная ячейка», «Паук» и «Агнес»
launcher-keywords = пасьянс;косынка;клондайк;солитер;свободная ячейка;паук;агнес;карты;solitaire;klondike;freecell;spider;
store-summary = Пасьянсы «Косынка», «Свободная ячейка» и «Паук»
store-description = Baize — это «Косынка» по одной или по три карты, «Свободная ячейка», «Паук» и «Агнес Бернауэр». Здесь есть расклад дня, тренер, который советует не подглядывая, и разбор каждой партии. А любая партия ждёт вас там, где вы остановились.
store-privacy = Без рекламы, без учётной записи и без выхода в сеть.

mac-about = О приложении Baize
mac-services = Службы
mac-hide = Скрыть Baize
mac-hide-others = Скрыть остальные
mac-quit = Завершить Baize
mac-edit = Правка
mac-undo = Отменить
mac-redo = Повторить
mac-cut = Вырезать
mac-copy = Скопировать
mac-paste = Вставить
mac-select-all = Выбрать все
mac-window = Окно
mac-minimise = Свернуть
mac-zoom = Изменить масштаб
mac-full-screen = Полноэкранный режим
mac-close = Закрыть окно
