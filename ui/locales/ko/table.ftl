### Model-translated.

card =
    { suit } { rank }{ $with ->
        [object]
            { $rank ->
                [1] 를
                [2] 를
                [4] 를
                [5] 를
                [9] 를
               *[other] 을
            }
        [subject]
            { $rank ->
                [1] 가
                [2] 가
                [4] 가
                [5] 가
                [9] 가
               *[other] 이
            }
       *[other] { "" }
    }
rank =
    { $rank ->
        [1] 에이스
        [11] 잭
        [12] 퀸
        [13] 킹
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] 클럽
        [diamonds] 다이아
        [hearts] 하트
       *[spades] 스페이드
    }
pile =
    { $role ->
        [stock] 더미
        [waste] 버린 카드
        [foundation] { suit } 완성 칸
        [finished] { $number }번 완성 무늬
        [cell] { $number }번 예비 칸
        [freeCell] { $number }번 임시 칸
       *[column] { $number }열
    }
game-klondike-1 = 클론다이크 1장씩
    .short = 1장씩
game-klondike-3 = 클론다이크 3장씩
    .short = 3장씩
game-agnes-bernauer = 아그네스 베르나우어
    .short = 아그네스
game-freecell = 프리셀
    .short = 프리셀
game-spider-1 = 스파이더 무늬 1개
    .short = 스파이더1
game-spider-2 = 스파이더 무늬 2개
    .short = 스파이더2
game-spider-4 = 스파이더 무늬 4개
    .short = 스파이더4
deal =
    { $kind ->
        [daily] { $date }의 판
        [winnable] 풀리는 판 #{ $number }
        [easy] 쉬움 #{ $number }
        [medium] 보통 #{ $number }
        [hard] 어려움 #{ $number }
        [deck] 직접 만든 판
       *[random] 판 #{ $number }
    }
part-settings = 설정
part-seat = 열려 있던 게임의 기록
part-savedGame =
    { $daily ->
        [true] { GAME($game) }의 저장된 오늘의 판
       *[false] { GAME($game) }의 저장된 게임
    }
part-history = 게임 내역 일부
part-statistics = { GAME($game) }의 게임 일부
part-daysWon = { GAME($game) }의 달력

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = 스페이스

app-name = Baize
language-name = 한국어
sentences = { $first } { $second }
card-title = { CARD($card) }
card-in-pile = { CARD($card) }, { PILE($pile) }
deal-title = { DEAL($deal) }
close = 닫기
dismiss = 닫기
back = 뒤로
take-back = 되돌리기
back-to-game = 내 게임으로

bar-label = 동작
bar-change-game = 게임, 난이도, 판 번호
bar-deal-kind =
    { $kind ->
        [daily] { $date }의 판
        [winnable] 풀림
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
        [deck] 만든 판
       *[random] 판
    }
bar-today = 오늘의 판
    .won = 오늘의 판 완료: 달력 열기
bar-moves = 이동
bar-time = 시간
bar-score = 점수
bar-run = 한 번에
bar-preview = 미리보기
bar-practice = 연습
bar-paused = 멈춤
action-new = 새 판
    .full = 새 게임
action-restart = 재시작
action-undo = 무르기
action-redo = 다시
action-hint = 힌트
action-pause = 일시 정지
action-resume = 계속
action-finish = 완성
    .full = 자동 완성
action-coach = 코치
action-review = 복기
    .full = 이 게임 복기
action-menu = 메뉴
with-keys = { $name } ({ $keys })

welcome-question = 반갑습니다. 어떻게 즐기시겠어요?
welcome-classic = 클래식
    .note = 무작위 판, 기본 힌트
welcome-helpful = 도우미
    .note = 풀리는 판, 전문가 힌트, 빠른 완성
    .chosen = 이제 풀리는 판만 나옵니다. 나머지는 설정에 있습니다.
tip-sendHome = 빈 곳을 두 번 탭하거나 오른쪽 클릭하면 안전한 카드를 모두 올립니다.
    .offer = 해 보기
tip-coach = 코치는 엿보지 않고도 가장 좋은 수를 알려 줍니다.
    .offer = 물어보기
tip-winnable = 풀 수 없는 판도 있습니다. 풀리는 판만 받을 수도 있습니다.
    .offer = 고르기
tip-daily = 날마다 모두에게 똑같은, 풀리는 판이 있습니다.
    .offer = 하기
tip-earlyFinish = 이제 넘기는 일만 남았습니다. 빠른 완성이 대신 끝내 줍니다.
    .offer = 켜기

why-notOnTop = 여기서는 맨 위 카드만 움직일 수 있습니다.
why-notARun = 위의 카드들이 순서에 맞지 않으니 먼저 치우세요.
why-notOneSuit = 같은 무늬의 묶음만 함께 움직일 수 있습니다.
why-rankOnly = { CARD($on) } 위에는 { RANK($rank) }만 놓을 수 있습니다.
why-noRank = { CARD($card, with: "object") } 놓으려면 { RANK($rank) } 카드나 빈 열이 필요합니다.
why-onlyColumns = 카드는 열에만 놓을 수 있습니다. 완성된 무늬는 저절로 빠집니다.
why-gapBeforeDeal = 돌리기 전에 빈 열마다 카드를 놓으세요.
why-staysHome = 이 게임에서는 올린 카드를 내릴 수 없습니다.
why-takesNothing = 카드는 열이나 완성 칸에만 놓을 수 있습니다.
why-oneInACell = 임시 칸에는 열에서 가져온 카드 한 장만 놓을 수 있습니다.
why-tooLong = 지금은 한 번에 { $most }장까지만 옮길 수 있습니다. 임시 칸과 열이 비면 더 옮길 수 있습니다.
why-gap =
    { $isDealt ->
        [true] 이 판에서 빈 열에는 { RANK($rank) }만 놓을 수 있습니다.
       *[false] 빈 열에는 킹만 놓을 수 있습니다.
    }
why-column = { CARD($on) } 위에는 { CARD($cards, list: "or") }만 놓을 수 있습니다.
why-nothingBuilds = { CARD($on) } 위에는 아무것도 놓을 수 없습니다.
why-foundation = 이 완성 칸에는 다음으로 { CARD($card, with: "subject") } 필요합니다.
why-oneAtATime = 완성 칸에는 한 장씩 올립니다.
why-noPlace = { CARD($card, with: "object") } 놓을 곳은 { CARD($cards, list: "or") } 위입니다.
why-needsGap = { CARD($card, with: "object") } 놓으려면 빈 열이 필요합니다.

notice-restarted = 다시 시작했습니다.
notice-gave-up = { DEAL($deal) }: { $moves }수 만에 포기했습니다.
notice-set-aside = { DEAL($deal) }: { $moves }수에서 보류했습니다.
notice-gave-way = 대신 포기한 게임({ DEAL($deal) })은 최근 게임에 있습니다.
notice-to-beat = 도전할 기록: { $moves }수, { $time }.
notice-ignored-keys = 링크의 다음 부분은 알 수 없어 무시했습니다: { $keys }
notice-left-daily = 하던 게임으로 돌아왔고, 오늘의 판은 저장되었습니다. 새로 받으려면 ‘새 판’을 한 번 더 누르세요.
notice-taken-back = 게임을 되돌렸습니다.
notice-none-safe = { CARD($card, with: "subject") } 아직 그 자리에 필요할 수 있습니다. 그래도 올리려면 카드를 탭하세요.
notice-none-home = 아직 올릴 수 있는 카드가 없습니다.
notice-spent = 더미를 다 썼습니다. 방금이 마지막 바퀴였습니다.
notice-copied = 복사했습니다.
notice-not-copied = 클립보드를 쓸 수 없습니다. 내용은 다음과 같습니다: { $text }
notice-sound-on = 소리를 켰습니다.
notice-sound-off = 소리를 껐습니다.
notice-only-looking = 지금은 다른 장면을 보고 있습니다.
notice-picking = 난이도에 맞는 판을 찾는 중…
    .cancel = 취소
notice-making-puzzle = 퍼즐을 찾는 중…
notice-no-puzzle = 이번에는 퍼즐을 찾지 못했습니다. 다시 해 보세요.
notice-agnes = 완성 칸은 기준 숫자부터 쌓고, 킹 다음은 에이스입니다. 카드를 돌리면 예비 칸이 덮이니 먼저 비우세요.
    .offer = 규칙
clock-running = 시계가 갑니다.
clock-paused = 일시 정지했습니다.
saving-failing = 저장 안 됨: 저장 공간이 가득 찼거나 거부되었습니다. 계속 즐길 수 있고, 저장은 계속 시도합니다.
saving-newerData = 저장 안 됨: 더 새로운 Baize의 데이터라서 그대로 둡니다. Baize를 업데이트하세요.
saving-otherCopy = 저장 안 됨: 다른 Baize가 열려 있고, 그쪽에서 게임을 저장합니다.

score-is = 점수: { $points }점.
score-total = 지금까지 베이거스 누적: { $points }점.
score-none = 이 게임에는 점수가 표시되지 않습니다.
deck-no-record = 직접 만든 판의 게임은 따로 집계되며 최고 기록에 들어가지 않습니다.

win-title = 이겼습니다
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = 신기록
win-best = 최고 { $value }
win-to-beat = 목표 { $value }
win-beats = { $value } 경신
win-led = 이 게임은 링크의 수순으로 시작해 기록은 세울 수 없습니다.
win-peeked = 엿본 판입니다. 승리로는 치지만 기록은 세울 수 없습니다.
win-play-again = 다시 하기
win-copy = 결과 복사
win-share = 결과 공유
win-comparing = 코치가 이 판을 풀어 보는 중…
review-accuracy = 정확도 { $accuracy }
win-adviser-lost = 엿보지 않은 코치는 이 판에서 졌습니다.
win-adviser-won = 코치는 엿보지 않고 { $moves }수에 이겼습니다.
win-coach-beaten = 코치보다 { $moves }수 적습니다.

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, { $date }의 판.
result-won = { $moves }수, { $time } 만에 승리.
result-passes = { $passes }바퀴 제한.
result-help-none = 도움 없음.
result-help-hints = 힌트 사용.
result-help-advice = 코치의 조언 사용.
result-help-peeked = 숨은 카드를 엿봄.
result-code = 해 보려면 아래 줄을 Baize에 붙여 넣으세요:

table-label = 테이블
table-base = 기준
table-deals-left = { $deals }회
table-passes-left = { $passes }바퀴
table-rank-order = 기준은 { RANK($base) }. 완성 칸의 순서는 { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile) }, 비어 있음
pile-empty-takes = { PILE($pile) }, 비어 있음, { RANK($rank) } 자리
pile-empty-stock = { PILE($pile) }, 비어 있음. 버린 카드 되돌리기
pile-deals-left = { PILE($pile) }, { $deals }회 남음
pile-passes-left = { $label }. { $passes }바퀴 남음
pile-spent = { PILE($pile) }, 다 씀
pile-cards = { PILE($pile) }, { $cards }장
pile-cards-hidden = { PILE($pile) }, { $cards }장, 그중 { $hidden }장은 뒷면

play-new-deal = 카드를 돌렸습니다.
play-opened = { GAME($game) }, { DEAL($deal) }, { $moves }수까지 진행했습니다.
play-jumped = 다른 장면으로 옮겼습니다.
play-drew = { CARD($card, with: "object") } 넘겼습니다.
play-recycled = 버린 카드를 더미로 되돌렸습니다.
play-dealt = 카드를 돌렸습니다.
play-draw-undone = 넘기기를 물렀습니다.
play-showing = 보이는 카드는 { CARD($cards) }입니다.
play-moved =
    { $others ->
        [0] { CARD($card, with: "object") } { PILE($to) }에 놓았습니다.
       *[other] { CARD($card) } 외 { $others }장을 { PILE($to) }에 놓았습니다.
    }
play-move-undone =
    { $others ->
        [0] 무르기: { CARD($card, with: "object") } { PILE($to) }에 되돌렸습니다.
       *[other] 무르기: { CARD($card) } 외 { $others }장을 { PILE($to) }에 되돌렸습니다.
    }
play-turned-up = { CARD($card, with: "subject") } 나왔습니다.
play-gathered = 무늬 { $suits }벌을 완성했습니다.
play-more-home = { $cards }장을 더 올렸습니다.
play-holding = { CARD($card, with: "object") } 들었습니다. { PILE($piles, list: "or") }에 놓을 수 있습니다.
play-does-not-fit = { PILE($pile) }에는 놓을 수 없습니다.
play-put-back = 제자리에 놓았습니다.
play-no-move = { CARD($card, with: "object") } 옮길 곳이 없습니다.
play-not-home-yet = 지금은 { CARD($card, with: "object") } 올릴 수 없습니다.
play-nothing-to-draw = 넘길 카드가 없습니다.
play-can-finish = 이제 자동으로 완성할 수 있습니다. A 키를 누르세요.
play-hint =
    { $move ->
        [draw] 힌트: 더미를 넘기세요.
        [home] 힌트: { CARD($card, with: "object") } 완성 칸에 올리세요.
        [onto] 힌트: { PILE($from) }의 { CARD($card, with: "object") } { PILE($to) }의 { CARD($onto) } 위에 놓으세요.
       *[gap] 힌트: { CARD($card, with: "object") } { PILE($to) }에 놓으세요.
    }

reason-goesHome = 완성 칸에 올릴 수 있습니다.
reason-turnsUpCard = 숨은 카드가 열립니다.
reason-uncovers = { CARD($card, with: "subject") } 드러납니다.
reason-freesForFoundation = { CARD($card, with: "object") } 올릴 수 있게 됩니다.
reason-leavesGap = 열 하나가 비워집니다.
reason-joinsSuit = 같은 무늬에 이어져 묶음이 더 길어집니다.
reason-fillsGapToDeal = 빈 열을 채웁니다. 다음에 돌리려면 모든 열에 카드가 있어야 합니다.
reason-leavesWaste = 버린 카드 한 장을 쓸 수 있습니다.
reason-leavesCell = 카드를 칸에서 꺼냅니다.
reason-stockHasPlay = 넘기세요. 더미에 쓸 카드가 있습니다.
reason-looksThroughStock = 손해 없이 더미를 더 볼 수 있습니다.
reason-dealsNewCards = 새 카드가 나오고, 먼저 둘 만한 수도 없습니다.
reason-nothingBeforeDeal = 돌리세요. 먼저 둘 만한 수가 없습니다.

number-empty = 판 번호를 먼저 입력하세요.
number-notADigit = 판 번호는 숫자로만 씁니다. 숫자가 아닌 글자: “{ $found }”
number-negative = 판 번호는 음수일 수 없습니다.
number-misplacedSeparator = 판 번호는 정수인데, 이 “{ $found }” 기호는 천 단위 구분이 아닙니다.
number-tooLarge = 너무 큽니다. 마지막 판은 { $last }번입니다.
number-tooLong = 판 번호라기에는 너무 깁니다.

deck-size = 이 게임에는 카드 { $count }장이 필요합니다.
deck-short = 카드가 { $cards }장 모자랍니다.
deck-missing = 빠진 카드: { CARD($cards, list: "plain") }.
    .some = 빠진 카드 중 일부: { CARD($cards, list: "plain") }.
deck-extra = 너무 많이 입력한 카드: { CARD($cards, list: "plain") }.

file-unreadable = 파일을 읽을 수 없습니다.
file-tooLarge = 파일이 너무 큽니다. 백업은 최대 { $size }입니다.
file-empty = 파일이 비어 있습니다.
file-notText = 텍스트 파일이 아니므로 Baize 백업이 아닙니다.
file-tooDeep = 파일이 { $limit }단계보다 깊게 중첩되어 있어 백업이 아닙니다.
file-cutShort = 파일이 중간에 끊겼습니다. 다시 복사해 보세요.
file-notJson = 올바른 JSON이 아닙니다. { $line }번째 줄, { $column }번째 글자를 확인하세요.
file-notBaize = Baize 백업 파일이 아닙니다.
file-quotedNumbers = 다른 프로그램이 이 파일의 숫자에 따옴표를 붙였습니다. Baize에서 다시 내보내세요.
file-newer = 더 새로운 Baize의 파일입니다. 업데이트한 뒤 가져오세요.
file-damaged = 파일의 { PART($part) } 부분이 손상되었습니다.
file-damaged-at = 파일의 { PART($part) } 중 “{ $found }” 부분이 손상되었습니다.
file-nothing-changed = 아무것도 바꾸지 않았습니다.

trouble-malformed = 요청을 이해하지 못해 실행하지 못했습니다.
trouble-illegalMove = 여기서는 둘 수 없는 수입니다.
trouble-unavailable = 지금은 할 수 없습니다.
trouble-historyFull = 저장할 수 있는 수의 한도에 이르렀습니다. 몇 수 무르거나 다시 시작하세요.
trouble-unknownGame = 그런 게임은 없습니다. 이름을 확인하세요.
trouble-notADay = 날짜는 2026-12-25 형식으로 쓰세요.
trouble-dayToCome = 아직 오지 않은 날입니다.
trouble-dayAndDealDiffer = 날짜와 번호가 서로 다른 판입니다. 하나만 지정하세요.
trouble-badMove = 링크의 { $number }번째 수(“{ $text }”)는 둘 수 없습니다. 아무것도 바뀌지 않았습니다.
trouble-notACard = 카드가 아닙니다: “{ $text }”. 7H, 10D, Q♠처럼 숫자 뒤에 무늬를 쓰세요.
trouble-boardInPlay = 처음 배치가 아닙니다. 임시 칸은 비어 있어야 하고, 앞의 네 열에는 7장씩, 나머지 열에는 6장씩 있어야 합니다.
trouble-deckTooLong = 한 판의 카드라기에는 너무 깁니다.
trouble-badPasses = 바퀴 수는 클론다이크에서만 1, 2, 3 중 하나로 제한할 수 있고, 오늘의 판에서는 제한할 수 없습니다.
trouble-twoDeals = 링크에 직접 만든 판과 번호 또는 날짜가 함께 있습니다. 하나만 지정하세요.
trouble-movesWithoutDeal = 링크에 수순은 있지만 어느 판인지 나와 있지 않습니다.
trouble-badCode = 링크가 잘렸거나 바뀌었습니다. 전체를 다시 복사하세요.
trouble-tooLongForLink = 이 게임은 수가 너무 많아 링크로 만들 수 없습니다. 대신 백업을 내보내세요.
trouble-gameGone = 그 게임은 이제 최근 게임에 없습니다.
trouble-gameDamaged = 수순이 손상되어 그 게임을 열 수 없습니다.
trouble-host = 시스템이 거부했습니다. 파일을 저장하던 중이었다면 다른 위치를 골라 보세요.
trouble-searchFailed = 탐색을 시작하지 못했거나 중간에 끊겼습니다.
trouble-retry = 다시 시도
trouble-not-loaded = Baize의 일부를 불러오지 못했습니다. 연결을 확인하고 다시 해 보세요.
trouble-reload = 새로 고침
trouble-unexpected = 문제가 생겼습니다. 또 그러면 Baize를 닫았다가 다시 여세요.
trouble-bad-link = 그 판을 열 수 없습니다.
damage-total = 저장된 데이터가 손상되었습니다. 온전한 사본이 없어 처음부터 시작합니다. 손상된 파일은 따로 보관했습니다.
damage-partial = 저장된 데이터가 손상되었습니다. { PART($lost) } 외에는 모두 복구했습니다. 손상된 파일은 따로 보관했습니다.
damage-mended = 저장된 데이터가 손상되어 마지막 온전한 사본을 복구했습니다. 많아야 마지막 한 수만 빠집니다. 손상된 파일은 따로 보관했습니다.
