# Buildings, evacuations, losses and secondary hazards in Turkish, for `include: [casualties, impact]`.
words:
  # Buildings
  premises: >-
    ev/in/de/i|bina/nın/da/yı|konut/un/ta/u|yapı/nın/da/yı|hane/nin|daire/nin|apartman/ın|okul/un/da|cami/nin/de|kilise/nin|tapınak|tapınağın
    |iş yeri/nin/nde|işyeri/nin|ahır/ın|dükkan/ın|bağımsız bölüm/ün
  counted_premises: >-
    <count> (<two_digits> katlı|kerpiç|metruk|boş|eski|tarihi|ahşap|taş|adet)? <premises> ((ve|ile|,) (<whole_number> (bin <whole_number>?)?)? <premises>){0,2} <also>?
  wholly: tamamen|maddi|kısmi|yapısal|tümüyle|ağır|orta|hafif|az|ciddi|büyük|çeşitli|derecede|şekilde|ölçüde|<also>
  came_down: >-
    yıkıl/dı*/mış*/ırken/ması*|yıkık|@çökt*|@çökmüş*|@çökerken*|@çökmesi*|yerle bir|enkaza dön*|yıktı*|harabeye|yok ol*|yıkım
  harmed: >-
    (hasar|zarar) (gör/dü*/müş*/ürken|al/dı*|oluş/tu*|meydana gel/di*|tespit edil/di*|var)|hasarlı|hasara uğra*|kullanılamaz|oturulamaz|çatla/dı*/k/klar
    |kısmen <came_down>|<came_down> (ya da|veya) (hasar|zarar)

  counted: {yıkılan|yıkık: buildings_destroyed, hasarlı: buildings_damaged, tahliye: evacuated}

  # People
  moved_out: tahliye*|güvenli (bölge*|yer/e/lere|alan*)|(evlerini|evini|bölgeyi|adayı|kenti|köyü) (terk|boşalt*)
  sheltered: barın/ıyor/dı*/ak*/ma|çadır*|sığın*|(spor salon*|yurtlar*|konteyner*)

  # Money
  money_scale: {milyar: 1000000000, trilyon: 1000000000000}
  currency:
    (abd|amerikan)? dolar*|\$|usd: USD
    yeni zelanda dolar*: NZD
    avustralya dolar*: AUD
    €|avro*|euro*: EUR
    £|sterlin*: GBP
    türk? lira*|tl|₺: TRY
    yen/lik/i|japon yeni: JPY
    yuan*: CNY
    # A name that several countries use is settled by the country of the text.
    peso*: {MX: MXN, CL: CLP, CO: COP, AR: ARS, PH: PHP}
    rupi*: {IN: INR, PK: PKR, NP: NPR, LK: LKR, ID: IDR}

rules:
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <wholly>{0,2} !<harmed> <came_down>
      - (yıkılan|@çöken*|yıkık) <premises> sayısı* <up_to> [<count>] <reached>
      - "[<counted_premises>] deprem* <word>? <wholly>? !<harmed> <came_down>"
      - (yıkılan|@çöken*) <counted_premises>
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <wholly>{0,3} <harmed>
      - (hasarlı|(hasar|zarar) gören) <premises> sayısı* <up_to> [<count>] <reached>
      - "[<counted_premises>] deprem* <word>? <wholly>{0,2} <harmed>"
      - (hasarlı|(hasar|zarar) gören) <counted_premises> !<came_down>
  # The buildings are named once: "200 ev yıkıldı, 3 bini hasar gördü".
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match: <premises> ~10 [<count> <case>? <wholly>{0,2} !<harmed> <came_down>]
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match: <premises> ~10 [<count> <case>? <wholly>{0,3} <harmed>]

  - label: PEOPLE
    slot: evacuated
    normalize: count
    with: {least: 2}
    priority: 0.5
    match:
      - <who> (<not_the_verb> !<unhoused> <word>){0,4} <moved_out>
      - tahliye edilen* <number_of> <up_to> [<count>] <reached>
      - tahliye edilen [<who>]
  - label: PEOPLE
    slot: [evacuated, homeless]
    normalize: count
    with: {least: 2}
    kind: sheltered
    priority: 0.5
    match: <who> (<not_the_verb> !<unhoused> <word>){0,2} <sheltered>

  - label: MONEY
    slot: loss
    normalize: money
    with: {decimal_mark: ","}
    priority: 1
    match: <bound>? (low=<figure> (ila|-))? <amount> <money_scale>? <currency>

  - label: HAZARD
    slot: landslide
    with: {value: true}
    priority: 1
    match: heyelan*|toprak kayma*|kaya (düşme*|parçaları)|çığ|çamur akıntı*|kayalar <word>{0,2} (düştü*|yuvarlan*|koptu*)
  - label: HAZARD
    slot: fire
    with: {value: true}
    priority: 1
    match: yangın* !(söndürme|merdiven*|alarm*|tatbikat*)|alev (aldı*|alan)|alevler*

  - cue: cost
    scope: [10, 14]
    labels: [MONEY]
    match: hasar*|zarar*|kayıp|kayb/ı/a/ın|maliyet*|fatura*|yeniden (inşa*|imar*)|onarım*|mal ol*
  - cue: insured
    scope: [8, 12]
    labels: [MONEY]
    match: sigorta*|dask|reasür*|poliçe*
  - cue: aid_money
    scope: [10, 10]
    labels: [MONEY]
    match: yardım*|bağış*|kredi*|hibe*|fon/u/a|ödene*|bütçe*|deste/k/ği|kaynak|tahsis|gönder*|aktarıl*|toplan*
  - cue: market_money
    scope: [10, 10]
    labels: [MONEY]
    match: hisse/ler/leri/si|borsa*|fiyat*|ihracat*|ciro*|maaş*|kira*|aylık
  - cue: set_off
    scope: [6, 6]
    labels: [HAZARD]
    match: tetikle*|yol aç*|(neden|sebep) ol*|çıktı*|çıkan|meydana gel*|nedeniyle|kapan*
  - cue: risk
    scope: [6, 6]
    labels: [HAZARD]
    match: risk*|tehlike*|uyar*|ihtimal*|yağış*|yağmur*|karşı|orman*
