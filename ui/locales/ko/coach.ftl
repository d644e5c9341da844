### Model-translated.

coach-title = 코치
coach-questions = 코치에게 묻기
ask-advice = 조언
ask-whyNot = 이 수는?
ask-peek = 엿보기
ask-solution = 풀이
ask-canWin = 아직 이길 수 있나요?
ask-winningMove = 이기는 수 보기
ask-mistake = 어디서 틀렸나요?
ask-watch = 풀이 보기
ask-timeline = 수순

peek-will-mark = 숨은 카드를 엿봅니다. 물어보면 엿본 판이 되어, 승리로는 치지만 기록은 세울 수 없습니다.
peek-is-marked = 숨은 카드를 엿봅니다. 이미 엿본 판이라, 승리로는 치지만 기록은 세울 수 없습니다.
peek-will-mark-deal = 숨은 카드를 엿봅니다. 이번 승리는 그대로지만, 본 뒤에는 이 판을 다시 이겨도 기록이 되지 않습니다.
peek-nothing-hidden = 이 게임에는 숨은 카드가 없어, 답을 보아도 엿본 판이 되지 않습니다.
coach-is-won = 이미 이긴 게임입니다. 복기하거나 수순을 돌아보세요.

advice-terms = 조언은 이미 본 카드만 근거로 하므로, 이기면 기록도 인정됩니다.
advice-ask = 어떻게 둘까요?
advice-no-way = 코치도 여기서는 길을 찾지 못했습니다.
advice-ways = 고를 수 있는 수
advice-best = 최선의 수입니다.
advice-other = 다른 수입니다.
advice-show-plan = 전체 계획 보기
why-not-choose = 이 수는 왜 안 될까요? 아무 수나 골라 승산과 손해를 확인하세요. 실제로 두지는 않습니다.
chance-certain = 확실한 승리: { $chance }.
chance-excellent = 승산이 매우 높음: { $chance }.
chance-good = 승산이 높음: { $chance }.
chance-even = 거의 반반: { $chance }.
chance-poor = 승산이 낮음: { $chance }.
chance-slim = 승산이 희박함: { $chance }.
chance-none = 여기서는 어떻게 두어도 이길 수 없습니다.
chance-points = 예상 최종 점수는 약 { $points }점입니다.
chance-under = { $share } 미만
chance-over = { $share } 초과
stock-map = 더미, 넘기는 순서.
    .reach = 넘겨서 꺼낼 수 있는 카드: { CARD($cards) }.
goal-turnUp = 목표: { PILE($pile) }의 카드 뒤집기.
goal-lastHidden = 목표: { PILE($pile) }의 마지막 숨은 카드 뒤집기.
goal-look = 목표: 더미 더 보기.
goal-deal = 목표: 다음 돌리기 준비하기.
goal-win = 목표: 게임 이기기.
goal-points = 목표: 카드 더 올리기.
goal-onward = 목표: 게임 이어 가기.
via-empties = 도중에 { PILE($pile) }을 비우세요.
via-joins = { CARD($card, with: "object") } 같은 무늬에 이으세요.
via-finishes = 무늬 한 벌을 완성하세요.
not-this =
    { $move ->
        [draw] 더미를 넘기는 수는 손해입니다.
        [home] { CARD($card, with: "object") } 올리는 수는 손해입니다.
        [onto] { CARD($card, with: "object") } { CARD($onto) } 위에 놓는 수는 손해입니다.
       *[gap] { CARD($card, with: "object") } { PILE($to) }에 놓는 수는 손해입니다.
    }
weighed-good = 최선에 못지않은 수입니다: { $chance }.
weighed-worse = 이 수의 승산은 { $after }, 최선의 수는 { $before }입니다.
    .points = 이 수의 최종 점수는 약 { $after }점, 최선의 수는 { $before }점입니다.
drawback-takesPlace = { CARD($card) }의 유일한 자리인 { CARD($on, with: "object") } 막습니다.
    .unseen = { CARD($card, with: "subject") } 나왔을 때의 유일한 자리인 { CARD($on, with: "object") } 막습니다.
drawback-fillsGap = { CARD($card) }에 필요한 하나뿐인 빈 열을 채웁니다.
    .unseen = { CARD($card, with: "subject") } 나왔을 때 필요할 수 있는 하나뿐인 빈 열을 채웁니다.
drawback-fillsLastCell = { CARD($card) }에 필요한 마지막 임시 칸을 채웁니다.
drawback-goesHomeEarly = { CARD($card, with: "object") } 얹을 카드가 없어집니다.
    .unseen = { CARD($card, with: "subject") } 나왔을 때 얹을 카드가 없어집니다.
drawback-covers = 완성 칸에 올려야 할 { CARD($card, with: "object") } 덮습니다.
drawback-buries = 먼저 쓸 수 있던 { CARD($card, with: "subject") } 묻힙니다.
drawback-putsOutOfReach = 넘겨도 { CARD($card, with: "object") } 꺼낼 수 없게 됩니다.
drawback-leavesOutOfReach = 넘겨도 { CARD($card, with: "object") } 꺼낼 수 없지만, 더 나은 수로는 꺼낼 수 있습니다.
drawback-digsShallower = { PILE($pile) }에 숨은 카드가 더 많으니 그쪽부터 여세요.
drawback-spendsGap = 빈 열을 써 버리지만, 더 나은 수로는 남겨 둘 수 있습니다.
drawback-mixesSuits = 두 무늬가 섞이지만, 더 나은 수로는 이 카드를 같은 무늬 위에 놓을 수 있습니다.
drawback-splitsRun = 같은 무늬의 묶음이 끊어집니다.
drawback-dealsTooSoon = 아직 더 풀 수 있는데 모든 열이 묻힙니다.
drawback-unknown = 이 수는 승산이 더 낮습니다.

dead-title = 끝난 게임입니다.
dead-why = 어떻게 두어도 새 카드가 나오지 않고 이길 수도 없습니다.
    .points = 어떻게 두어도 새 카드가 나오지 않고 점수도 오르지 않습니다.
practice-title = 연습.
practice-terms = 통계에 들어가지 않고, 내 게임도 그대로입니다.
practice-won = 이렇게 하면 이깁니다. 내 게임은 그대로입니다.
practice-was = 실제 게임에서 둔 수로는 { $chance }입니다.
practice-back-to-review = 복기로 돌아가기
puzzle-open = 더 좋은 수를 찾으세요.
puzzle-solved = 정답입니다.
puzzle-missed = 아쉽네요.
puzzle-own = 내 게임에서 실수한 장면입니다.
puzzle-made-up = 실수하기 쉬운 장면입니다.
puzzle-going = 아직 괜찮습니다. 계속 두세요.
puzzle-comes-back = 이 퍼즐은 며칠 뒤에 다시 나옵니다.
puzzle-show-answer = 정답 보기
puzzle-next = 다음 퍼즐

coach-thinking = 생각 중…
coach-stop = 그만
coach-winnable = 네. 아직 이길 수 있습니다.
coach-no-mistake = 틀린 곳이 없습니다. 아직 이길 수 있습니다.
coach-lost = 아니요. 여기서는 어떻게 두어도 이길 수 없습니다.
coach-no-winning-move = 없습니다. 여기서는 어떻게 두어도 이길 수 없습니다.
peek-unknown = 그 시간 안에는 알 수 없었습니다.
peek-gave-up = 가장 오래 찾아도 알 수 없었습니다.
coach-think-longer = 더 생각하기
coach-never-winnable = 실수 탓이 아닙니다. 아무리 잘 두어도 풀 수 없는 판이었습니다.
coach-follow = 두기
coach-rewind = 여기까지 무르기
coach-adds-moves =
    { $moves ->
        [0] 수가 늘지 않음
       *[other] { $moves }수 추가
    }
coach-moves-left = { $moves }수 남음

coach-advice =
    { $move ->
        [draw] 더미를 넘기세요.
        [home] { CARD($card, with: "object") } 완성 칸에 올리세요.
        [onto] { CARD($card, with: "object") } { CARD($onto) } 위에 놓으세요.
       *[gap] { CARD($card, with: "object") } { PILE($to) }에 놓으세요.
    }
move-columns = { PILE($from) }에서 { PILE($to) }로 옮깁니다.
coach-later =
    { $move ->
        [draw] 나중에 더미를 넘기세요.
        [home] 나중에 { CARD($card, with: "object") } 완성 칸에 올리세요.
        [onto] 나중에 { CARD($card, with: "object") } { CARD($onto) } 위에 놓으세요.
       *[gap] 나중에 { CARD($card, with: "object") } { PILE($to) }에 놓으세요.
    }
better-move =
    { $move ->
        [draw] 최선은 더미를 넘기는 것입니다.
        [home] 최선은 { CARD($card, with: "object") } 올리는 것입니다.
        [onto] 최선은 { CARD($card, with: "object") } { CARD($onto) } 위에 놓는 것입니다.
       *[gap] 최선은 { CARD($card, with: "object") } { PILE($to) }에 놓는 것입니다.
    }
better-draws = 최선은 더미를 { $draws }번 넘기는 것입니다.
coach-then =
    { $move ->
        [draw] 그다음 더미를 넘기세요.
        [home] 그다음 { CARD($card, with: "object") } 완성 칸에 올리세요.
        [onto] 그다음 { CARD($card, with: "object") } { CARD($onto) } 위에 놓으세요.
       *[gap] 그다음 { CARD($card, with: "object") } { PILE($to) }에 놓으세요.
    }
coach-winning =
    { $move ->
        [draw] 이기려면 더미를 넘기세요.
        [home] 이기려면 { CARD($card, with: "object") } 완성 칸에 올리세요.
        [onto] 이기려면 { CARD($card, with: "object") } { CARD($onto) } 위에 놓으세요.
       *[gap] 이기려면 { CARD($card, with: "object") } { PILE($to) }에 놓으세요.
    }
coach-losing =
    { $move ->
        [draw] 패착은 { $number }수째에 더미를 넘긴 것입니다.
        [home] 패착은 { $number }수째에 { CARD($card, with: "object") } 올린 것입니다.
        [onto] 패착은 { $number }수째에 { CARD($card, with: "object") } { CARD($onto) } 위에 놓은 것입니다.
       *[gap] 패착은 { $number }수째에 { CARD($card, with: "object") } { PILE($to) }에 놓은 것입니다.
    }
coach-losing-back =
    { $back ->
        [1] 패착은 방금
       *[other] 패착은 { $back }수 전에
    } { $move ->
        [draw] 더미를 넘긴 것입니다.
        [home] { CARD($card, with: "object") } 올린 것입니다.
        [onto] { CARD($card, with: "object") } { CARD($onto) } 위에 놓은 것입니다.
       *[gap] { CARD($card, with: "object") } { PILE($to) }에 놓은 것입니다.
    }
coach-you-played =
    { $move ->
        [draw] 이어서 더미를 넘겼습니다.
        [home] 이어서 { CARD($card, with: "object") } 올렸습니다.
        [onto] 이어서 { CARD($card, with: "object") } { CARD($onto) } 위에 놓았습니다.
       *[gap] 이어서 { CARD($card, with: "object") } { PILE($to) }에 놓았습니다.
    }
review-played =
    { $move ->
        [draw] 더미를 넘겼습니다.
        [home] { CARD($card, with: "object") } 올렸습니다.
        [onto] { CARD($card, with: "object") } { CARD($onto) } 위에 놓았습니다.
       *[gap] { CARD($card, with: "object") } { PILE($to) }에 놓았습니다.
    }

reason-winsGame = 이것으로 이깁니다.
reason-finishesSuit = 무늬 한 벌이 완성됩니다.
reason-buildsFoundation = 이제 테이블에는 필요 없는 카드입니다.
reason-freesToMove = { CARD($card, with: "object") } 움직일 수 있게 됩니다.
reason-uncoversPlace = { CARD($on, with: "subject") } 드러나 { CARD($card, with: "object") } 놓을 수 있습니다.
reason-emptiesColumn = { CARD($card, with: "object") } 놓을 빈 열이 생깁니다.
reason-freesCell = { CARD($card, with: "object") } 놓을 임시 칸이 생깁니다.
reason-makesPlace = { CARD($card, with: "object") } 놓을 자리가 생깁니다.
reason-bringsBackToHold = { CARD($card, with: "object") } 받치려고 다시 내립니다.
reason-clearsCellBeforeDeal = 다음에 돌릴 때 묻히기 전에 예비 칸에서 꺼냅니다.
reason-regroupsStock = 다음 바퀴에 나올 카드가 달라집니다.
reason-drawsTowards =
    { $draws ->
        [1] { CARD($card, with: "subject") } 나옵니다.
       *[other] { $draws }번 넘기면 { CARD($card, with: "subject") } 나옵니다.
    }
reason-dealsCard = { CARD($card, with: "subject") } 나옵니다.
reason-keepsWinning = 승리로 가는 다음 수입니다.
reason-safeToFoundation = 위에 놓을 카드가 없으니 올려도 안전합니다.
reason-buildsTowards = { CARD($card, with: "object") } 이어서 낼 수 있습니다.
reason-bringsIntoReach = 넘겨서 { CARD($card, with: "object") } 꺼낼 수 있게 됩니다.
reason-preparesToTurnUp = { CARD($card, with: "object") } 옮겨 카드를 열기 위한 준비입니다.
reason-preparesToClearCell = { CARD($card, with: "subject") } 묻히기 전에 내기 위한 준비입니다.

line-position = 장면
line-progress = { $at } / { $last }
line-latest = 여기까지 두었습니다.
line-solved = 이렇게 이깁니다. 내 게임은 그대로입니다.
line-starts-back = 풀이는 아직 이길 수 있던 { $moves }수 전에서 시작합니다.
line-step-back = 한 수 뒤로
line-step-on = 한 수 앞으로
line-play = 재생
line-pause = 일시 정지
line-play-from-here = 여기서부터 두기

glance-chance = 코치: 승산 { $chance }
glance-winnable = 가능
    .spoken = 엿보기: 이길 수 있음
glance-lost = 패배
    .spoken = 코치: 이길 수 없음
glance-unknown = 모름
    .spoken = 코치: 알 수 없음
