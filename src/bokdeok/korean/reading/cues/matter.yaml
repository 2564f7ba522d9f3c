in_auction:
  says:
    true: "[경공]매[가에로]? (넘어[갔가간](?!면)|개시(?!되면)|시작(?!되면)|진행|중|들어[갔간왔]|통지|안내|[가]? 됐)"
claim_deadline:
  words: (배당 요구)? 종기일?, 배당 요구 (기한|마감일?)
  only_if_wanted: true
  lean: 1
