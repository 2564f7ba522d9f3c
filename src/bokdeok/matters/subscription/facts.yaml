subscription_stage:
  label: 청약 진행 단계
  kind: choice
  question: 청약은 어디까지 진행되었나요?
  choices:
    planning: 넣으려고 준비 중이에요
    waitlisted: 예비 번호를 받았어요
    won: 당첨됐고 계약 전이에요
    signed: 분양 계약까지 했어요
    disqualified: 부적격 통보를 받았어요
  find_out: 청약홈의 당첨 조회와 분양사무소가 보낸 문자를 보세요.
subscription_owner:
  label: 세대에서 집을 가진 사람
  kind: choice
  question: 본인이나 배우자, 같은 등본의 부모님 가운데 집이나 분양권을 가진 분이 있나요?
  choices:
    nobody: 아무도 없어요
    couple: 저나 배우자에게 있어요
    parent: 부모님에게만 있어요
  find_out: 청약홈의 주택소유 확인에서 세대원의 동의를 받아 조회하세요.
subscription_parent_is_old:
  label: 집을 가진 부모가 만 60세 이상
  kind: yes_no
  question: 집을 가진 부모님이 만 60세 이상인가요? 공동명의면 두 분 모두를 봅니다.
  find_out: 등기부의 소유자와 가족관계증명서의 생년월일을 맞춰 보세요.
subscription_supply:
  label: 넣으려는 청약 유형
  kind: choice
  question: 어느 유형으로 넣으려고 하시나요?
  choices:
    general: 일반공급이에요
    newlywed: 신혼부부 특공이에요
    first_home: 생애최초 특공이에요
    children: 다자녀·신생아 특공이에요
    parents: 노부모 부양 특공이에요
  find_out: 청약홈의 청약자격 진단에서 넣을 수 있는 유형을 볼 수 있습니다.
subscription_restricted:
  label: 규제지역이나 분양가상한제 주택
  kind: yes_no
  question: 당첨된 집이 규제지역에 있거나 분양가상한제 주택인가요?
  find_out: 입주자모집공고문 첫머리의 규제지역, 분양가상한제, 재당첨 제한 칸을 보세요.
subscription_inherited_share:
  label: 상속받은 주택 공유지분이 있음
  kind: yes_no
  question: 가진 집이 여럿이 함께 상속받은 지분인가요?
  find_out: 등기부 갑구에서 등기 원인이 상속인지, 공유자가 여럿인지 보세요.
subscription_won_on:
  label: 당첨 발표일
  kind: date
  question: 당첨자 발표일이 언제였나요?
  find_out: 청약홈의 당첨 조회나 입주자모집공고문의 일정을 보세요.
