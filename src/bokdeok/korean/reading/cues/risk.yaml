has_trust:
  says:
    true: 신탁 (등기|회사|사)?(?!~(말소|해지)(됐|되었|된|했))
has_lease_registration:
  says:
    true: 임차권 (등기)? (명령)?(?!~(말소|이력|흔적|하려|할까|신청))
has_provisional_registration:
  says:
    true: 가등기(?!~말소(됐|되었|된))
owner_changed:
  says:
    true: (집주인|소유자|임대인|명의|주인)~(바[뀌뀐꼈뀔]|변경), 동시 진행
market_deposit:
  words: 전세 (시세|호가), (요즘|최근|주변) 전세(가격?|값)?, 전셋값
  phrases: "전세(가격?|값| 시세)?_@_(으로|로|까지) (떨어|내려|내렸|빠[졌져])"
  only_if_wanted: true
