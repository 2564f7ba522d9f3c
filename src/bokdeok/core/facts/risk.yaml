# What people say of a home's register when they have no extract to show.
has_trust:
  label: 신탁등기 있음
  kind: yes_no
  question: 등기부에 신탁등기가 있나요?
has_lease_registration:
  label: 앞 임차인의 임차권등기 있음
  kind: yes_no
  question: 등기부에 다른 임차인의 임차권등기가 있나요?
has_provisional_registration:
  label: 가등기 있음
  kind: yes_no
  question: 등기부에 가등기가 있나요?
owner_changed:
  label: 최근에 소유자가 바뀜
  kind: yes_no
  question: 최근에 집주인이 바뀌었거나 곧 바뀌나요?
market_deposit:
  label: 지금의 전세 시세
  kind: won
  least: 1000000
  question: 지금 이 집의 전세 시세가 얼마인가요?
