earnest_money:
  words: 계약금
  only_if_wanted: true
earnest_rate:
  words: 계약금
  only_if_wanted: true
interim_payment:
  words: 중도금
  only_if_wanted: true
interim_date:
  words: 중도금 (지급|납부)?(일자?|\s?날짜?)?
  before: 중도금_<won>
  lean: 1
  only_if_wanted: true
balance_payment:
  before: 잔금
  only_if_wanted: true
balance_date:
  words: 잔금 (지급|납부)?(일자?|\s?날짜?)?, (증액분|차액) (지급|반환)일?
  before: 잔금_<won>
  together: true
  lean: 1
  only_if_wanted: true
management_fee:
  words: 관리비
  usual: [5000, 3000000]
  only_if_wanted: true
due_date:
  words: (이행|반환|수리|지급|회신)? 기한
  hints: "@_까지~(돌려|반환|입금|지급|보내|수리|고[쳐치]|회신|비[워우]|달라)"
  lean: 1
  only_if_wanted: true
