# Earthquakes in Turkish, on top of ../languages/tr.yml. docs/patterns.md explains the syntax.
include: [casualties, impact]

words:
  quake: deprem/i/in/e/de/den/le/deki/inde/inin/ine/ini/inden/iyle/indeki/di/ler/leri/lerin/lerde/lerden/lerle/lere/lerinde/lerinin/lerinden/lerdeki|zelzele*
  not_a_name: deprem*|sarsıntı*|artçı*|tsunami*|büyüklü*|derinli*|şiddetli|korkutan|afet|afad|kandilli|enlem|boylam|flaş|ml|mw

  # Measures
  scale: {richter: Richter, moment|mw: Mw, ml: ML, md: Md, mb: mb}
  strength: number=(<decimal>|!(1|bir) (<two_digits>|<numeral>))
  of_size: büyüklüğünde/ki|şiddetinde/ki|büyüklükte/ki|büyüklüklerinde/ki|magnitüd*|kuvvetinde/ki
  intensity_scale: {mercalli|mmi: Mercalli, msk: MSK, ems: EMS, shindo|şindo|japon: shindo}
  grade: ii|iii|iv|v|vi|vii|viii|ix|x|xi|xii
  time_unit: {saniye*: 1, dakika*: 60}
  north_south: {kuzey|k|n: 1, güney|g|s: -1}
  east_west: {doğu|d|e: 1, batı|b|w: -1}
  degrees: °|derece

  # Alerts
  alert: uyarı*|alarm*|tehlike*|risk*|tehdi*|ikaz*
  wave: tsunami*|tusunami*
  lifted: kaldırıl/dı*/mış*/ması*/ırken|kaldırdı*|iptal|geri çek*|sona er*|kalktı*|sonlandır*

rules:
  - {label: EVENT_TYPE, match: <quake>, kind: quake, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: "yer? sarsıntı*", kind: tremor, with: {value: earthquake}, priority: 2}
  # A headline may have only the verb: "Ege 4,6 ile sallandı".
  - label: EVENT_TYPE
    match: (<decimal> (<case>|ile)|beşik gibi|<figure> kez) [sallandı|sarsıldı]
    kind: tremor
    with: {value: earthquake}
    priority: 2
    fallback: true
  - {label: EVENT_TYPE, match: "artçı* (<quake>|sarsıntı*|şok/lar/un)?|öncü (<quake>|sarsıntı*|şok)", kind: aftershock, with: {value: aftershock}, priority: 2}
  - {label: EVENT_TYPE, match: <wave>, kind: tsunami, with: {value: tsunami}, priority: 2}
  # An agency's bulletin may have no word for the quake: "Büyüklük: 4.1 (Mw) Yer: …".
  - label: EVENT_TYPE
    match: "^ [büyüklük] : <decimal>"
    kind: [quake, bulletin]
    with: {value: earthquake}
    priority: 2
    fallback: true
  - mask: true
    priority: 3
    match:
      - tsunami (uyarı|izleme) merkezi*
      - deprem (ve tsunami)? (araştırma*|izleme|dairesi*|ağları|ağı|bilgi merkezi*|mühendisli*|uzman*|bilimci*|dede*)

  - mask: true  # the toll of something else, in the same dispatch
    priority: 1
    match: (kasırga*|tayfun*|fırtına/da/sı|sel/de/lerde|saldırı/da/larda|salgında) (!<quake> <word>){0,5} [<count>] (<case> (yüksel*|çık*)|<person> <died>)

  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - (<scale> ölçeğine göre)? <strength> (<scale>|\( <scale> \))? <of_size>
      - (büyüklü/k/ğü/ğünü/ğünün|şiddeti/ni/nin) (ise|de|:|\=|önce|ilk olarak|yaklaşık|\( <scale> \)){0,3} <strength> !<unit> (\(? <scale> \)?)?
      - "[number=(<decimal>|<digit>) ' (lik|luk)] (<word>? (<quake>|sarsıntı*|artçı*)|.|$|!<word>)"
      - "[number=<decimal>] (' (le|la|yle|yla)|ile) (sallan*|sarsıl*)"
      - "[number=<decimal>] (olarak (ölç*|açıkla*|kaydet*|kaydedil*|duyur*|revize|güncelle*|ver*|bildir*)|<quake>)"
      - "[number=<decimal>] !!(((,|ve) <decimal>){1,5} <of_size>)"
      - (<scale>|m) (:|\=)? number=<decimal> !<unit>
  - label: MAGNITUDE
    normalize: number
    with: {least: 1, most: 9.9}
    kind: bare
    priority: -1
    match: <!yüzde [number=<decimal>] !<unit> !<thousands> !<degrees>

  - label: DEPTH
    normalize: number
    with: {most: 800, places: 2}
    match:
      - <distance> <case>? kadar? (derin*|altında/ki|dibinde)
      - (derinli*) (ise|de|:|\=|yaklaşık|sadece|yalnızca|\( km \)){0,3} (<figure> (ila|ile))? <distance>

  - label: GEO_COORD
    normalize: coordinates
    priority: 2
    match:
      - lat=<figure> <degrees>? <north_south> enlem*? (ve|ile|,|;|-|\/)? lon=<figure> <degrees>? <east_west> boylam*?
      - enlem :? lat_minus=-? lat=<figure> <degrees>? <north_south>? (ve|,|;)? boylam :? lon_minus=-? lon=<figure> <degrees>? <east_west>?

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <who> <meanwhile> (kurtarıl*|(sağ|canlı) (olarak)? çıkarıl*)
      - kurtarılan* <number_of> <up_to> [<count>] <reached>
  - label: PEOPLE
    slot: affected
    normalize: count
    match:
      - <who> (<quake>|doğrudan|olumsuz)? etkile/ndi*/di*/nmiş*/yen
      - etkilenen* <number_of> <up_to> [<count>] <reached>
  - label: DURATION
    normalize: number
    with: {most: 600}
    match: "[<amount> <time_unit>] (kadar|boyunca)? (süren|sürdü*|sallan*|hissedil*|devam ed*|devam et*)"
  - label: INTENSITY
    priority: 1
    match:
      - <intensity_scale> <word>{0,2} (ölçeği/ne/nde) göre? value=(<grade>|<two_digits>) !!(şiddet*|<case>|olarak|seviye*|düzey*)
      - şiddeti/nin (ise|:)? value=<grade>|value=<grade> şiddetinde
  - label: ALERT
    with: {value: lifted}
    priority: 2
    match:
      - <wave> [<alert>] ~12 <lifted>
      - "[uyarı/sı/nın/lar|alarm] ~6 <lifted>"
  - label: ALERT
    with: {value: none}
    priority: 1
    match:
      - <wave> [<alert>] (<also>|söz konusu|henüz|bulunulmasına|gerek){0,3} (<none>|yapılma/dı*/zken/mış*|verilme/di*/zken|bulunulmad*|yayımlanmad*|yayımlamad*|yayınlamad*|yayınlanmad*|yapmad*|vermed*|duyulmad*|oluşturmad*)
      - <wave> [beklenm/iyor/ediği*]
  - label: ALERT
    with: {value: issued}
    match: <wave> (riskine (karşı|ilişkin))? [uyarı*|alarm*|ikaz*]

  - cue: agency
    scope: [10, 40]
    crosses: true
    labels: [MAGNITUDE]
    detail: agency
    match:
      - afad|usgs|emsc|gfz|jma|bmkg|ingv|cenc|phivolcs|geonet|krdae|kandilli rasathanesi?
      - afet ve acil durum yönetimi
      - (abd|amerikan|japonya|avrupa akdeniz) (jeoloji*|meteoroloji*|sismoloji*) (araştırma*)? (merkezi*|kurumu*|ajansı*)
  - cue: bulletin
    match: "(büyüklük|derinlik|enlem|yer|tarih) :|<date_digits> <clock_digits>"
  - cue: struck
    scope: [14, 2]
    match: meydana gel*|kaydedil*|sarsıl*|sarstı*|sallan*|salladı*|vurdu*|vuran|gerçekleş*|yaşan/dı*/an|(deprem|sarsıntı) (oldu*|daha)
  - cue: epicentre
    scope: [0, 16]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: "merkez üs*|merkezüs*|dış merkez*|deprem/in merkezi*|yer :"
  - cue: epicentre
    scope: [0, 0]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: ^ deprem [<word>] \(
  - cue: epicentre
    scope: [3, 0]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: <away>|açıkları*|merkezli|yakınları*|ilçesinde !!(<figure>|saat|meydana)
  - cue: felt
    scope: [14, 0]
    match: hissedil*|hisset*
  - cue: reached
    scope: [0, 0]
    labels: [LOCATION]
    match:
      - "[<word>{1,2}] <case>? (da|de) (hissedil*|sallan*|panik*|paniğ*|binalar*)"
      - "[<word>{1,2}] <case> bile"
      - "[<word>] ' (ın|un|nın|nun) <word> ilçesi*"  # a province yields to its district
      - (^ deprem|yer :) <word> \( [<word>] \)
      - başkent/i [<word>{1,2}] <case> <bearing> !!<name>
      - "[<word>{1,2}] (kenti|kıyıları*|sahil*){1,2} (vuran|ulaşan) ilk? dalga*"
  - cue: rescue
    match: kurtar*|enkaz*|tahliye*|ekipler*|umke|itfaiye*
  - cue: panic
    match: panik*|paniğ*|korku/ya/yla|korkut*|sokağa|sokaklara|dışarı*|uyan*|tedirgin*
  - cue: aid
    scope: [10, 8]
    match: yardım/ı/lar/ları/da|insani|gönder*|başsağlığı*|taziye*|bağış*
  - cue: geology
    match: fay*|levha*|tektonik|ateş çemberi*|sismik (kuşa*|aktivite*|hareket*)|deprem kuşa*|dalma batma
  - cue: volcano
    match: yanardağ*|volkan*|lav/lar
  - cue: other_disaster
    match: patlama*|sel/de/ler|kasırga*|tayfun*|fırtına*|hortum*|salgın*|savaş*|saldırı*|bomba*|kaza/sı/da/sında|orman yangın*
  - cue: figurative
    scope: [4, 4]
    match: >-
      siyas*|seçim*|parti/de/si/sinde|istifa*|kabine*|hükümet/te/inde|borsa*|piyasa*|ekonomi/de|transfer*|maç/ı/ta/ın/ında|lig/de/in|takım/da|teknik direktör*
      |kulüp*|kulüb*|sakatlık|skandal*|ayrılık|kadro*|zam|deprem etkisi*|deprem gibi|şike|rüşvet|reyting*
      |<locative_suffix> <word>{1,2} depremi (:|\!|$)
  - cue: commemoration
    match: yıl dönümü*|yıldönümü*|anma|anıldı*|anısına|anıt*|tören*|saygı duruşu*|unutulma*|mevlit*|karanfil*|müze*|antik|(*inci|*uncu|<two_digits> .) yılında
  - cue: rebuilding
    match: >-
      yeniden (inşa*|imar*)|kentsel dönüşüm*|toki|konutları*|hak sahi*|kura/sı|teslim edil*|önerge*|dava/sı/da/sında|mahkeme*|sanık*|iddianame*|nükleer|sigorta*|dask|restorasyon*
  - cue: drill
    match: tatbikat*|prova*|kurgu*|senaryo*|simülasyon*|simülatör*|gerçeği aratma*|temsili|hazırlık*|güçlendirme*|yönetmeli*|eğitimi*|dayanıklı*
  - cue: study
    match: araştırmacı*|bilim insan*|prof|uzman*|makale*|dergi*|sempozyum*|konferans*|panel*|olasılı*
  - cue: culture
    match: film*|dizi/si/nin|roman/ı|kitap*|kitab*|albüm*|konser*|belgesel*|oyuncu*|şarkı*|sergi/si/de|festival*

  # What kind of story it is
  - cue: quake_named  # for the filter: a report's headline says so
    match: <quake>|sarsıntı*|artçı*|sallandı|sarsıldı
  - cue: breaking
    match: son dakika|flaş|az önce|ilk belirleme*|ayrıntılar geliyor|saha tarama*|henüz
  - cue: known_quake
    scope: [0, 0]
    match:
      - deprem/in/inin/lerin/den/inden (ardından|sonra|etkilenen|vurduğu)|deprem (bölgesi*|sonrası*|mağdur*|felaketi*)
      - depremde/ki (ölen*|ölü|hayatını|yaşamını|can|yıkılan|hasar gören)|depreminde|depremzede*
  - cue: search
    match: arama kurtarma*|enkaz/dan (altından|çıkarıl*|sağ)|enkazdan|sağ (olarak)? (çıkarıl*|kurtarıl*)|mucize*|saat sonra kurtar*|cansız beden*|umutlar*
  - cue: donation
    match: bağış*|kampanya*|gönüllü*|battaniye*|yardım (malzeme*|tır*|uça*|konvoy*)|koli*
  - cue: funeral
    match: cenaze*|defnedil*|toprağa veril*|yas|tabut*|mezarlı*|morg*|son yolculu*
  - cue: solidarity
    match: dayanışma*|başsağlığı*|taziye*|geçmiş olsun|üzüntü*|rahmet|yanında/yız
  - cue: nationals
    scope: [6, 10]
    match: türk vatandaş*|büyükelçili*|konsoloslu*|başkonsoloslu*|dışişleri|uyruklu|gurbetçi*
  - cue: response
    match: >-
      ziyaret*|incelemelerde|olağanüstü hal|ohal|afet bölgesi*|kararname*|meclis*|eleştir*|yağma*|gözaltı*|müteahhi*|çadır*|konteyner*|tatil edil*|ara veril*
  - cue: explainer
    match: nedir|nasıl|ne yapmalı*|neler|nerede|kaç|mi|mu|\?
  - cue: forecast
    scope: [12, 8]
    match: >-
      olası|beklenen|bekliyor*|bekleniyor|üretebil*|olabil*|yıkılabil*|ölebil*|kaybedebil*|ihtimal*|olasılı*|öngör*|tahmin*|potansiyel*|yıl içinde|kapıda|haberci*
  - cue: false_alarm
    scope: [20, 15]
    match: asılsız|yalanla*|sahte|söylenti*|dezenformasyon*|yanlış (alarm*|bildirim*|uyarı*)|yanlışlıkla|sehven|hatalı|gerçeği yansıtm*|deprem (olmad*|değil*|kaydedilmed*)|deprem san*

  # Whose toll it is
  - cue: sequence
    scope: [2, 14]
    labels: [DAMAGES, PEOPLE]
    match: depremlerde|(iki|ikiz|çifte) deprem*|deprem ve artçı*
  - cue: main_shock
    scope: [6, 20]
    match: (ana|ilk|önceki) (<quake>|şok/un/ta|sarsıntı*)
  - cue: other_cause
    scope: [6, 12]
    labels: [DAMAGES, PEOPLE, MONEY, HAZARD]
    match: >-
      sel/de/lerde|kasırga*|tayfun*|fırtına*|hortum*|orman yangın*|kuraklı*|salgın*|kolera|savaş*|çatışma*|saldırı*|bomba*|kaza/da/sında|soğuk hava*
