# Each list is whole, and names an area by its leading parts.
regulated:
  label: 규제지역(조정대상지역·투기과열지구) 지정 현황
  unit: table
  basis: [주택법 제63조의2]
  source: 국토교통부 공고 2023-2, 2025-1223 and 2026-882, from secondary sources
  confidence: medium
  checked: 2026-12-25
  recheck: 2027-01-31
  values:
    2023-01-05:
      - 서울 강남구
      - 서울 서초구
      - 서울 송파구
      - 서울 용산구
    2025-10-16:
      - 서울
      - 경기 과천시
      - 경기 광명시
      - 경기 의왕시
      - 경기 하남시
      - 경기 성남시
      - 경기 수원시 영통구
      - 경기 수원시 장안구
      - 경기 수원시 팔달구
      - 경기 안양시 동안구
      - 경기 용인시 수지구
    2026-07-01:
      - 서울
      - 경기 과천시
      - 경기 광명시
      - 경기 의왕시
      - 경기 하남시
      - 경기 성남시
      - 경기 수원시 영통구
      - 경기 수원시 장안구
      - 경기 수원시 팔달구
      - 경기 안양시 동안구
      - 경기 용인시 수지구
      - 경기 화성시 동탄구
      - 경기 용인시 기흥구
      - 경기 구리시

# Not whole: many other cities were designated for part of this time.
regulated_earlier:
  label: 2023년 해제 전의 조정대상지역
  unit: table
  basis: [주택법 제63조의2]
  source: one secondary source
  confidence: low
  checked: 2026-12-25
  values:
    2017-08-03:
      - 서울
    2023-01-05: null
