### Model-translated.

too-old = Baize를 실행하려면 더 새로운 브라우저나 웹뷰가 필요합니다. 시스템이나 브라우저(Android에서는 Android System WebView도)를 업데이트한 뒤 다시 열어 주세요. 저장된 게임은 안전합니다.
launcher-kind = 솔리테어
launcher-comment = 클론다이크, 프리셀, 스파이더, 아그네스를 즐깁니다
launcher-keywords = 솔리테어;카드놀이;클론다이크;프리셀;스파이더;아그네스;카드;solitaire;klondike;freecell;spider;
store-summary = 클론다이크, 프리셀, 스파이더 솔리테어
store-description = Baize에서는 한 장씩 또는 세 장씩 넘기는 클론다이크와 프리셀, 스파이더, 아그네스 베르나우어를 즐길 수 있습니다. 오늘의 판, 엿보지 않는 조언, 게임마다의 복기가 있고, 모든 게임은 멈춘 곳에서 이어집니다.
store-privacy = 광고도 계정도 없고, 네트워크를 전혀 쓰지 않습니다.

mac-about = Baize에 관하여
mac-services = 서비스
mac-hide = Baize 가리기
mac-hide-others = 기타 가리기
mac-quit = Baize 종료
mac-edit = 편집
mac-undo = 실행 취소
mac-redo = 실행 복귀
mac-cut = 오려두기
mac-copy = 복사하기
mac-paste = 붙여넣기
mac-select-all = 전체 선택
mac-window = 윈도우
mac-minimise = 최소화
mac-zoom = 확대/축소
mac-full-screen = 전체 화면
mac-close = 윈도우 닫기
