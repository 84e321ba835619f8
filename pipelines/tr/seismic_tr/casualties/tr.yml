# Tolls and material damage in Turkish, for any scenario that says `include: [casualties]`.
words:
  # People
  person: >-
    kişi*|insan/ın|vatandaş*|yurttaş*|çocuk|çocuğun|kadın/ın|erkek|erkeğin|bebek|bebeğin|öğrenci/nin|işçi/nin|turist/in|asker/in
    |madenci/nin|köylü/nün|yolcu/nun|depremzede*|afetzede*|genç|gencin|dağcı/nın|hasta/nın|mahkum/un|<families>
  families: aile/nin/ye
  also: de|da|ise|daha|dahi
  not_the_verb: "!(<figure>|<numeral>|<died>|<hurt>|<lost>|ve|ile|<building>)"
  # What may stand between the people and their verb: "3 kişi panikle atlarken yaralandı".
  meanwhile: (<not_the_verb> <word>){0,8}
  who: <count> (!<unit> <not_the_verb> <word>)? <person> <also>?
  dead: ölü/m/nün|can kaybı
  died: >-
    @öld*|@ölmüş*|@ölürken*|ölümü/ne/yle|(hayatını|yaşamını|canını|hayatlarını|yaşamlarını) (kaybet*|kaybed*|yitir*)|can (verdi*|verirken|vermiş*)
    |vefat et*|cansız beden*|cesedi/ne/nin|mezar ol*
  the_dead: >-
    ölü|ölüm|ölen/lerin|can kaybı|kurban/ların|(hayatını|yaşamını) (kaybeden*|yitiren*)|vefat eden*
  hurt: yaralı|yaralan/dı*/mış*/ırken/ması*/an/arak|yaraladı*
  lost: kayıp|kaybol*|haber alınam*|ulaşılam*|aranıyor|arıyor
  under_rubble: (enkaz/ın/ların|göçük|toprak|yıkıntıların) altında/ki
  unhoused: evsiz|(evini|evlerini) (kaybet*|kaybed*)|yerinden (ol*|edil*)|açıkta kal*|barınaksız
  number_of: (kişi/lerin)? sayısı/nın/nı
  # "…sayısı, son açıklamaya göre 12'den 26'ya çıktı"
  up_to: (!<figure> !sayısı* <any>){0,8} (<amount> ' (den|dan|ten|tan)|<amount> artarak|<amount> artışla)?
  reached: <case>? kişi/ye? <also>? (yüksel*|çık*|ulaş*|oldu*|olarak|buldu*|düş*|indi*|geril*|,|.|$|!!(ve|yaralı*))
  # What a bare number counts, by the last of these words before it.
  counted:
    <died>|<the_dead>: deaths
    <hurt>: injured
    kayıp: missing
    evsiz: homeless

  authority: >-
    yetkililer*|valili*|vali/si|bakanlı*|bakan/ı|afad|hükümet*|polis|kızılay|kızılhaç|kaymakam*|belediye başkanı|cumhurbaşkanı|başbakan

  unit: hayvan*|koyun/un|küçükbaş|büyükbaş|inek|keçi

  # Damage
  loss:
    can (kaybı*|kayıp*)?|ölü/m|ölen/in|kayıp|(hayatını|yaşamını) (kaybeden|yitiren): deaths
    yaralı|yaralanma*|yaralanan/ın: injured
    mal (kaybı*|kayıp*)|hasar/a/ın|yıkım/a/ın|zarar/a|yıkılan (bina|ev|yapı): damage
  loss_phrase: (herhangi bir|ciddi|büyük|önemli|maddi|yapısal|bir|ağır|olumsuzluk|olumsuz durum){0,3} <loss> (<also>|kimse/nin)?
  or: ve|veya|ya da|yada|ile|,|veyahut|ne de
  none: >-
    yok/tur
    |olmad*|olmaz*|olmam*|olmayan|yaşanmad*|yaşanmaz*|yaşanmam*|yaşanmayan|bulunmad*|bulunmaz*|bulunmuyor|bulunmam*|açmad*|açmaz*|açmayan
    |oluşmad*|oluşmaz*|oluşmam*|rastlanmad*|rastlanmaz*|rastlanmam*|rastlanılmad*|bildirilmed*|bildirilmez*|gelmed*|gelmez*|gelmem*|edilmed*|edilmez*|edilmem*
    |görülmed*|ulaşmad*|ulaşmam*|alınmad*|almad*|kaydedilmed*|değil*|yaratmad*
  none_link: >-
    neden|sebep|yol|meydana|tespit|rapor|söz konusu|ihbarı*|haberi/nin|bilgisi/nin|bildirimi|henüz|şu ana kadar|şimdilik|<also>|bize|tarafımıza|herhangi bir
    |(ve|veya|ya da) (olumsuzlu*|olumsuz bir durum)|(olduğuna|yaşandığına) (dair|ilişkin) (bir|herhangi bir)? (ihbar|bildirim|haber)
  so_far: ilk (belirleme*|bilgi*|tespit*)|henüz|şu ana|şu an|şimdilik|an itibarıyla|bildirilmed*
  building: >-
    ev/in/ler/lerin/de/lerde/i/leri/inin|bina*|konut*|yapı/nın/lar/ların/da/larda|okul*|hastane/nin/de/ler|cami/nin/de/ler/si/sinin|kilise*|tapına*|minare*
    |otel/in|köprü*|yol/lar/larda/da|duvar*|çatı/sı/lar/ları/nın|baca/sı/lar/ları|tavan*|cam/lar/ları|ahır*|apartman*|iş yer*|işyer*|dükkan*|fabrika*|altyapı*|sıva*|kule*
  ruined: >-
    yıkıl/dı*/mış*/ırken/an/ması*/arak|@çökt*|@çöken*|@çökmüş*|@çökmesi*|@çökerken*|yerle bir|(hasar|zarar) (gördü*|gören|görmüş*|görürken|aldı*|alan)|hasarlı|kullanılamaz|oturulamaz
    |harabeye|enkaza dön*|çatla/dı*|devril/di*|yıktı*

rules:
  - mask: true
    priority: 1.5
    match:
      - hasar (tespit/i/ine/leri !<none> !edil*|tarama*|kontrol*|ihbar hatt*)
      - (<loss> <or>){0,2} <loss> (olup olmadı*|yaşanıp yaşanmadı*|<word>{1,2} (olup|açıp) (olmadı*|açmadı*)|konusunda|hakkında|var mı)
      - (hasara|hasarla|hasar durumuna) (ilişkin|dair|ilgili)|(olası|muhtemel) hasar*
  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - <who> <word>? <died>
      - "[<who>] <meanwhile> <died>"  # what lies between may be the quake, or a place
      - <count> (<dead>|can aldı*)
      - (<the_dead> <number_of>|can kaybı/nın/nı|bilanço/su) <up_to> [<count>] <reached>
      - <the_dead> <number_of> :? [<count>] !<case>
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: unsure
    match: <count> (ceset|cenaze/si|cesede|kurban)
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 1}
    kind: one_person
    match: yaşındaki (<word>|.){1,4} <died>
  - label: DAMAGES
    slot: injured
    normalize: count
    match:
      - <who> <word>? <hurt>
      - "[<who>] <meanwhile> <hurt>"
      - <count> <also>? (hafif|ağır)? yaralı/nın/mız/dan
      - (yaralı/ların|yaralanan*) <number_of> <up_to> [<count>] <reached>
      - <died> ~2 [<count> <also>? <hurt>]
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: "[<who>] <meanwhile> (hastaneye|hastanelere|hastanede|hastanelerde|tedavi*)"
  - label: DAMAGES
    slot: missing
    normalize: count
    match:
      - <who> (hala|halen|henüz|hâlâ)? (<lost>|<under_rubble> (kal*|ol*|bulun*|mahsur))
      - <!herhangi <count> kayıp
      - (kayıp/ların|kaybolan*) <number_of> <up_to> [<count>] <reached>
      - (<under_rubble> (kalan|hala|halen|bulunan)?|kayıp olan?|kaybolan|haber alınamayan) [<who>] !(<meanwhile> (<died>|<hurt>|kurtarıl*|çıkarıl*))
  - label: DAMAGES
    slot: homeless
    normalize: count
    with: {least: 2}
    match:
      - <who> <word>? <unhoused>
      - <unhoused> (kalan*)? <number_of> <up_to> [<count>] <reached>
      - (evsiz kalan|yerinden edilen|evini kaybeden) [<who>]

  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: share
    match: (ölenlerin|ölenlerden|ölümlerin|kaybedenlerin|kaybedenlerden|kayıplarının) [!<vague> <count>] <case>
  - label: DAMAGES
    normalize: share
    kind: field
    priority: 1
    match: "<counted> sayısı? : [<count>] (!<word>|!!(<word>{1,3} :))"
  # The verb comes once, at the end: "Malatya'da 4, Elazığ'da 37 kişi öldü".
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: share
    priority: -0.5
    match: "' <locative_suffix> [number=(<whole_number> (bin <whole_number>?)?)] !!((,|ve) ~20 <person> <also>? <died>)"

  - label: DAMAGES
    normalize: absence
    with: {flags: [damage]}
    kind: absence
    priority: 1
    match: <!(<figure>) <loss_phrase> (<or> <loss_phrase>){0,3} <none_link>{0,3} <none>
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 1
    match: kimse/nin (yaralanmad*|zarar görmed*|burnu bile? kanamad*)
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 0}
    kind: absence
    priority: 1
    match: kimse/nin (ölmed*|(hayatını|yaşamını) (kaybetmed*|yitirmed*))
  - label: DAMAGES
    slot: damage
    with: {value: false}
    kind: absence
    priority: 1
    match: (hasar|zarar) görmed*|yıkılmadı*|hasarsız atlat*
  - label: DAMAGES
    slot: damage
    with: {value: true}
    match:
      - <building> (<also>|tamamen|kısmen|ağır|hafif|büyük|ciddi|orta){0,3} <ruined>
      - <building> <word>{0,2} (çatlak*|kırıldı*|döküldü*|yarık*)
      - <ruined> <building>
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.9}  # a phrase that says what fell is more telling
    match: (büyük|ağır|hafif|maddi|ciddi|küçük çaplı)? (hasar/a/ın/lar|yıkım/a/ın)|çatlak/lar
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.5}
    kind: utility
    match: elektrik/ler <word>{0,3} (kesinti*|kesildi*|verilemi*)|elektriksiz
  - label: DAMAGES
    slot: damage
    with: {value: true}
    kind: unsure
    match: enkaz*|yıkıntı*|moloz*|<ruined>
    fallback: true

  - cue: negated_damage
    match: (hasar|zarar) (görmed*|almad*)
    scope: [0, 0]
    slots: [damage]
    detail: value
    with: {value: false}
  - cue: source
    scope: [4, 30]
    labels: [DAMAGES]
    slots: [deaths, injured, missing, homeless, buildings_destroyed, buildings_damaged]
    detail: reported_by
    match: "[<authority>] <case>? <word>{0,3} (,|göre|açıklama*)"
  - cue: toll
    scope: [0, 12]
    match: sayısı*|bilanço*|can kaybı
  - cue: whole
    scope: [2, 12]
    labels: [DAMAGES, PEOPLE]
    match: toplam/da|(ülke|il|bölge) genelinde|iki ülkede
  - cue: alone
    scope: [2, 10]
    labels: [DAMAGES, PEOPLE]
    match: yalnızca|sadece|en (çok|fazla|ağır) (etkilenen|hasar)|komşu|çoğu/nun
  - cue: of_whom
    scope: [0, 4]
    labels: [DAMAGES, PEOPLE]
    match: bunlardan|bunların|ölenlerden|yaralılardan|yaralıların !sayısı*|ölenlerin !sayısı*
  - cue: additional
    scope: [1, 0]
    labels: [DAMAGES, PEOPLE]
    match: <person> daha
  - cue: corrected
    scope: [10, 4]
    labels: [DAMAGES, PEOPLE, MAGNITUDE]
    match: revize|düzelt*|düşür*|indiril*|geriledi*|mükerrer|aşağı (yönlü|çek*)
