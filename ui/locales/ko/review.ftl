### Model-translated.

review-title = 복기
review-working = 수순을 살펴보는 중…
fall-slip = 승산은 { $number }수째 의문수에서 가장 크게 떨어졌습니다.
fall-mistake = 승산은 { $number }수째 실수에서 가장 크게 떨어졌습니다.
fall-blunder = 승산은 { $number }수째 큰 실수에서 가장 크게 떨어졌습니다.
fall-card = 승산은 { CARD($card, with: "subject") } 나왔을 때 가장 크게 떨어졌습니다.
fall-cards = 승산은 { $number }수째에 나온 카드로 가장 크게 떨어졌습니다.
fall-points = 점수는 { $number }수째에 가장 많이 잃었습니다.
    .cards = 점수는 { $number }수째에 나온 카드로 가장 많이 잃었습니다.

story-wellPlayed = 훌륭합니다. 실수 없이 이겼습니다.
story-won = 그래도 이겼습니다.
story-won-back = 승산이 나중에 돌아왔으니 이것이 승부를 가른 것은 아닙니다.
story-no-mistake = 이렇다 할 실수는 없었습니다.
story-slipped-away = 어느 한 수나 카드가 가른 게임은 아닙니다.
story-slips = 내가 둔 수로 모두 { $points }포인트를 잃었습니다.
story-other-slips = 다른 수로 { $points }포인트를 더 잃었습니다.
story-wasted = { $moves }수를 줄일 수 있었습니다.
story-hardDeal = 큰 실수는 없었습니다. 처음부터 불리했고, 어느 한 장 때문도 아닙니다.
story-neverWinnable = 실수 탓이 아닙니다. 애초에 풀 수 없는 판이었습니다.
story-stillOpen = 아직 지지 않았습니다. 승산이 { $chance } 남아 있습니다.
hindsight-adviserWins = 코치는 엿보지 않고도 이 판을 이깁니다.
hindsight-adviserLoses = 코치는 엿보지 않으면 이 판에서 집니다.

review-graph = 수에 따른 승산
    .points = 수에 따른 예상 점수
review-key-move = 실수
review-key-find = 좋은 수
review-key-luck = 운
review-key-wasted = 헛수
review-moments = 승부처
review-place = 전체 { $moves }수 중 { $at }수를 둔 장면입니다.
review-points = 예상 점수는 약 { $chance }점이었습니다.
review-points-luck = 운에 따라 예상 점수가 { $from }점에서 { $to }점으로 바뀌었습니다.
review-chance = 이때 승산은 { $chance }입니다.

grade-slip = { $number }수째, 의문수.
grade-mistake = { $number }수째, 실수.
grade-blunder = { $number }수째, 큰 실수.
find-title = { $number }수째, 좋은 수.
find-saved = 그랬다면 { $points }포인트를 잃었을 것입니다.
review-chance-after = 그러면 승산은 { $chance }입니다.
review-wasted = { $number }수째는 헛수였습니다. 이 수가 없어도 같은 국면이 됩니다.
review-stopped = 여기서 멈췄지만, 아직 이어 갈 길이 있었습니다.
review-showed = { $number }수째에 나온 카드는 { CARD($cards) }입니다.
review-bad-luck = 운이 나빠 승산이 { $from }에서 { $to }까지 떨어졌습니다.
review-good-luck = 운이 좋아 승산이 { $from }에서 { $to }까지 올랐습니다.

review-earlier = 이전 장면
review-later = 다음 장면
review-try = 여기서 다시 해 보기
