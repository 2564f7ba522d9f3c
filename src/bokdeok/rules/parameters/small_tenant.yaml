# Look these up as of the day the competing creditor took its security, not the lease date.
# Cities have also moved between the bands:
#   from        added to `overcrowded`    added to `metropolitan`
#   2010-07-26  none                      안산, 용인, 김포, 광주(경기)
#   2016-03-31  none                      세종, 안산, 용인, 김포, 광주
#   2018-09-18  세종, 용인, 화성          안산, 김포, 광주, 파주
#   2021-05-11  세종, 용인, 화성, 김포    안산, 광주, 파주, 이천, 평택

seoul_ceiling:
  label: 서울의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 40000000
    2008-08-21: 60000000
    2010-07-26: 75000000
    2014-01-01: 95000000
    2016-03-31: 100000000
    2018-09-18: 110000000
    2021-05-11: 150000000
    2023-02-21: 165000000

seoul_protected:
  label: 서울의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 16000000
    2008-08-21: 20000000
    2010-07-26: 25000000
    2014-01-01: 32000000
    2016-03-31: 34000000
    2018-09-18: 37000000
    2021-05-11: 50000000
    2023-02-21: 55000000

overcrowded_ceiling:
  label: 과밀억제권역 등의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 40000000
    2008-08-21: 60000000
    2010-07-26: 65000000
    2014-01-01: 80000000
    2016-03-31: 80000000
    2018-09-18: 100000000
    2021-05-11: 130000000
    2023-02-21: 145000000

overcrowded_protected:
  label: 과밀억제권역 등의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 16000000
    2008-08-21: 20000000
    2010-07-26: 22000000
    2014-01-01: 27000000
    2016-03-31: 27000000
    2018-09-18: 34000000
    2021-05-11: 43000000
    2023-02-21: 48000000

metropolitan_ceiling:
  label: 광역시 등의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 35000000
    2008-08-21: 50000000
    2010-07-26: 55000000
    2014-01-01: 60000000
    2016-03-31: 60000000
    2018-09-18: 60000000
    2021-05-11: 70000000
    2023-02-21: 85000000

metropolitan_protected:
  label: 광역시 등의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 14000000
    2008-08-21: 17000000
    2010-07-26: 19000000
    2014-01-01: 20000000
    2016-03-31: 20000000
    2018-09-18: 20000000
    2021-05-11: 23000000
    2023-02-21: 28000000

elsewhere_ceiling:
  label: 그 밖의 지역의 소액임차인 보증금 상한
  unit: won
  basis: [주택임대차보호법 시행령 제11조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 30000000
    2008-08-21: 40000000
    2010-07-26: 40000000
    2014-01-01: 45000000
    2016-03-31: 50000000
    2018-09-18: 50000000
    2021-05-11: 60000000
    2023-02-21: 75000000

elsewhere_protected:
  label: 그 밖의 지역의 최우선변제 한도
  unit: won
  basis: [주택임대차보호법 시행령 제10조]
  source: statute text, in each version of the decree
  confidence: high
  checked: 2026-12-25
  values:
    2001-09-15: 12000000
    2008-08-21: 14000000
    2010-07-26: 14000000
    2014-01-01: 15000000
    2016-03-31: 17000000
    2018-09-18: 17000000
    2021-05-11: 20000000
    2023-02-21: 25000000
