# Turkish numbers, dates, times, places and general cues, which every scenario builds on.
# docs/patterns.md explains the syntax. Verbs and postpositions come last, so most cues reach back.
words:
  # Sentences
  opener: bu|ancak|ayrıca|yetkililer|depremin|depremde|sarsıntının|açıklamada|olayda
  abbreviation: prof|dr|doç|yrd|öğr|gör|av|op|uzm|sn|mah|cad|sok|apt|no|st|vb|vs|bkz|müh|org|gen

  # Numbers
  case: "' <word>"
  digit: 0|1|2|3|4|5|6|7|8|9
  figure: <two_digits>|<long_digits>|<four_digits>|<year_digits>|<decimal>
  numeral:
    {bir/e: 1, iki/ye: 2, üç/e: 3, dört|dörde: 4, beş/e: 5, altı/ya: 6, yedi/ye: 7, sekiz/e: 8, dokuz/a: 9,
     on/a/dan: 10, yirmi/ye/yi/den: 20, otuz/a/u/dan: 30, kırk/a/ı/tan: 40, elli/ye/yi/den: 50,
     altmış/a: 60, yetmiş/e: 70, seksen/e: 80, doksan/a: 90, yüz/e/ü/den: 100, bin/e/i/in/den: 1000,
     milyon/a/u/un/dan: 1000000}
  thousands: bin/e/i/in/den|milyon/a/u/un/dan
  whole_number: <two_digits>|<long_digits>
  amount: >-
    number=((<figure>|<numeral>{1,3}) <thousands> (<whole_number> (<thousands> <whole_number>?)?|!bir <numeral>{1,3})?
    |<thousands> <whole_number>|<figure>|<numeral>{1,4})
  round: {yarım milyon: 500000, düzine: 12}
  vague:
    yüz binlerce|yüzbinlerce: 100000
    on binlerce|onbinlerce: 10000
    milyonlarca: 1000000
    binlerce|birkaç bin: 1000
    yüzlerce|birkaç yüz: 100
    onlarca|düzinelerce: 10
    çok sayıda|birçok|bir çok|pek çok|birkaç|bazı: null
  bound:
    en az|fazla|aşkın|üzerinde|üzeri|aştı*|geçti*: at_least
    yaklaşık|yakın|civarında|kadar|dolayında|neredeyse|tahminen|yaklaştı*|dayandı*: about
  count: (!!(en|yaklaşık|neredeyse|tahminen) <bound>)? (<vague>|times=<numeral>? <round>|(low=<whole_number> ila)? <amount> !<unit> (<case>? !(en|yaklaşık) <bound>)?)
  length_unit: {km|kilometre*: 1, mil: 1.609}
  unit: >-
    yıl/ı/da/lık/dır/ında|ay/da/lık|hafta*|gün/de/lük/dür|saat*|dakika*|saniye*|km|kilometre*|mil|metre*|santim*|%
    |dolar*|lira*|avro*|euro|tl|milyar*|kat/lı|kez|defa|ton|yaş/ında/ındaki/larında|derece*

  # Dates and times
  weekday: {pazartesi: 1, salı/ya: 2, çarşamba/ya: 3, perşembe/ye: 4, cuma/ya: 5, cumartesi/ye: 6, pazar/a: 7}
  month:
    {ocak/ta: 1, şubat/ta: 2, mart/ta: 3, nisan/da: 4, mayıs/ta: 5, haziran/da: 6, temmuz/da: 7, ağustos/ta: 8,
     eylül/de: 9, ekim/de: 10, kasım/da: 11, aralık/ta: 12}
  calendar_day: day=<two_digits> <month> year=<year_digits>? (,? <weekday> günü?)?
  direction: {geçen|geçtiğimiz: -1, gelecek|önümüzdeki: 1}
  part:
    sabah/ı|sabaha karşı: am
    akşam/ı|akşamüstü|öğleden sonra: pm
    gece/si: night
  relative_day: {bugün/kü: 0, dün/kü: -1, yarın: 1, (önceki|evvelki|evvelsi) gün/kü: -2}
  zone:
    yerel saat/le|yerel saat ile: local
    tsi|türkiye saat/i/iyle|türkiye saati ile: Europe/Istanbul
    gmt|utc: UTC
  named_hour: {gece yarısı: 0}
  clock_figures: <clock_digits>|<decimal>

  # Places
  name_suffix: <locative_suffix>|dan|den|tan|ten|ndan|nden|ın|un|nın|nun|a|e|ya|ye|na|ne|ı|u|yı|yu|nı|nu
  locative_suffix: da|de|ta|te|nda|nde|daki|deki|taki|teki|ndaki|ndeki
  name_link: del|el|al|la|los|las|.
  name_joint: del|el|al
  place_noun: adası|adaları|takımadaları|denizi|körfezi|gölü|okyanusu|yarımadası|boğazı|dağı|dağları|vadisi|ovası
  area_noun: >-
    ilçesi*|ilçeleri*|ili/nde/nin/ne/ndeki|illeri/nde/nin|köyü/nde/nün/ne/ndeki|köyleri*|beldesi*|mahallesi*|kasabası*|mezrası*
    |kenti/nde/nin/ne/ndeki/nden|kentleri/nde/nin|şehri/nde/nin/ne/ndeki|eyaleti*|eyaletleri*|vilayeti*|bölgesi/nde/nin/ne/ndeki
    |adası*|adaları*|körfezi*|yarımadası*|denizi/nde/nin|mevkii*|semti*
  side: {kuzey: 0, kuzeydoğu: 45, doğu: 90, güneydoğu: 135, güney: 180, güneybatı: 225, batı: 270, kuzeybatı: 315}
  not_a_name: >-
    <opener>|<area_noun>|kuzey|güney|doğu|batı|kuzeydoğu|kuzeybatı|güneydoğu|güneybatı|moğol
    |liman|dağ|kent/te/in|şehir/de|ilçe/de/nin|köy/de|ada/da/nın|tatil|sahil|kıyı|sınır|komşu|turizm|sanayi|maden|balıkçı|birçok|tüm|büyük
    |bir|ve|ile|son|ilk|yeni|saat|merkez/i|başkent/i|ülke/nin/de|bölge/de/nin|orta|özerk
    |richter|afp|aa|dha|iha|reuters|twitter|facebook|vali/si|bakan/ı|başkan/ı|belediye*|valili*|allah|yer/in|tarih|bazı|çevre|aynı|dakika
  nationality_prefix: yeni|güney|kuzey|sri|kosta
  bearing:
    kuzey? kuzeydoğu*|kuzey doğu*: 45
    güney? güneydoğu*|güney doğu*: 135
    güney? güneybatı*|güney batı*: 225
    kuzey? kuzeybatı*|kuzey batı*: 315
    kuzey/i/inde/indeki/inden: 0
    doğu/su/sunda/sundaki/sundan: 90
    güney/i/inde/indeki/inden: 180
    batı/sı/sında/sındaki/sından: 270
  distance: <amount> <length_unit>
  away: (<area_noun> <case>?|<case>) (merkezi/ne/nin)? (yaklaşık|sadece)? <distance> kadar? (<bearing>|açığı*|açıkları*|açıkta|uzak*|uzağı*|mesafe*)

rules:
  - label: DATE
    normalize: date
    match:
      - <direction>? <calendar_day> <part>?
      - <relative_day> <part>?
      - <direction>? (!(pazar|pazara) <weekday> !(günleri|ve <weekday>) günü? <part>?|<weekday> (günü <part>?|günkü|<part>))
      - <direction> <weekday>
      - <month> year=<year_digits>|year=<year_digits> (yılı/nın|' <word>) <month> ayı*
      - <direction> <month> ayı*?|<month> ayı*
      - "[year=<year_digits>] (yılı*|senesi*|' <locative_suffix>|' (den|dan|ten|tan) (bu yana|beri)|<word>{0,2} depremi*)"
      - days_ago=(<numeral>|<two_digits>) gün önce/ki
      - figures=<date_digits>
  - label: DATE
    normalize: date
    with: {night: true}
    match: <word> <weekday> bağlayan gece
  - label: DATE
    normalize: date
    with: {relative_day: 0}
    match: bu <part>|az önce

  - label: TIME
    normalize: time
    priority: 1
    match:
      - <zone> ,? (<part>|saat|:){0,2} clock=<clock_figures>
      - (saat/i :?|<date_digits> ,?|<part>) [clock=<clock_figures> (<zone>|\( <zone> \))?] !<unit> !(' (den|dan|ten|tan)|itibar*)
      - "[clock=<clock_figures>] (' <locative_suffix>|sıraları*|suları*|civarında)"
      - clock=<clock_figures> (<zone>|\( <zone> \))
      - <zone> <named_hour> !sonra*

  - label: LOCATION
    find: places

  # Cues that the place finder reads
  - cue: place_follows
    match: "merkez üssü/nün (ise|de)?|bağlı|başkent/i|(yer|konum|lokasyon) :"
  - cue: place_precedes
    match:
      - <area_noun>|açıkları*|yakınları*|merkezli|kıyıları*|çevresinde|yakınında|depremi/nde/nin|<away>
      - (ve|ile|,) <name> (ilçeleri*|köyleri*|illeri/nde|kentleri/nde|eyaletleri*)
      - "(yer :|üssü|deprem|-|^) <word> [\\( <word> \\)]"
  - cue: encloses
    match: "(' (ın|un|nın|nun)|ili/nin|eyaletinin|(<case>|iline|eyaletine) bağlı)"
  - cue: lies_in
    match: "[\\(] <word> \\)"
  - cue: town_precedes
    match: kenti/nde/nin/ne|şehri/nde/nin/ne|<case> yaklaşık? <distance> <bearing>
  - cue: side_precedes
    match: <case> <bearing>
  - cue: person_follows
    match: (prof|dr|doç|av) .?|vali/si|bakan/ı|başkan/ı|başbakan/ı|cumhurbaşkanı|kaymakam/ı|muhtar/ı|müdür/ü|sözcü/sü|uzmanı|yardımcısı|sorumlusu|milletvekili
  - cue: person_precedes
    match: haber? ajansı*|gazetesi*|televizyonu*|apartmanı*|caddesi*|sitesi*
  - cue: organisation
    match:
      - <word> teknik? (üniversitesi*|rasathanesi*)
      - <word> (jeoloji*|meteoroloji*|sismoloji*|jeofizik*) <word>{0,2} (merkezi*|kurumu*|ajansı*|enstitüsü*|servisi*|dairesi*)
      - (ve|<name>) [tibet özerk]
      - pasifik tsunami|avrupa akdeniz sismoloji*|anadolu ajansı*|türkiye saat*|<word> (post|times)
  - cue: offset
    normalize: offset
    detail: offset
    scope: [1, 0]
    labels: [LOCATION]
    match: <away>

  - cue: dateline
    scope: [0, 0]
    match:
      - ^ <word>{1,2} ,? \( (aa|dha|iha|anka|cihan|reuters) \)
      - <word> ,? \( (aa|dha|iha|anka|cihan) \) $
      - ^ <word>{1,2} -
      - (yayınlanma|yayımlanma|güncelleme|güncellenme|giriş) tarihi? :? (<calendar_day>|<date_digits>) (,|-)? <clock_figures>?

  # The time of a live blog's entry is not that of the event.
  - cue: time_stamp
    scope: [0, 0]
    match: &stamp ^ [<clock_figures>] (-|:|\||$)
  - {cue: dateline, scope: [0, 0], match: *stamp}

  # Cues with a scope: the words it reaches before and after, unless a `scope_end` comes first
  - cue: scope_end
    match: ama|ancak|fakat|;|rağmen|karşın|açıkladığı|duyurduğu|*rken
  - cue: negated
    scope: [4, 0]
    match: değil*|yok/tur|*madı|*medi|*madığı|*mediği|*madığını|*mediğini|olmad*|yaşanmad*|bulunmad*|açmad*|yapılmad*|hissedilmed*
  - cue: feared
    scope: [8, 1]
    match: endişe*|korkul*|olabil*|*bilir|*bileceği|*bileceğini|bekleniyor|tahmin*|sanıl*
  - cue: feared
    scope: [0, 8]
    match: olası|muhtemel|beklenen|eğer
  - cue: revised
    scope: [0, 4]
    match: ilk (olarak|önce|etapta|başta|açıklama*)|daha önce|başlangıçta|önceki (açıklama*|bilanço*)|(büyüklüğü/nü|şiddeti/ni) önce
  - cue: revised
    scope: [0, 0]
    match: "[<figure>] ' (den|dan|ten|tan) <figure>"
  - cue: updated
    scope: [6, 1]
    match: yüksel/di*/erek/irken|çıktı*|ulaştı*|revize|güncelle*|aştı*
  - cue: updated
    scope: [0, 8]
    match: şu ana (kadar|dek)|toplam/da|son (bilanço*|verilere|bilgilere)
  - cue: past
    scope: [4, 20]
    match: (geçen|geçtiğimiz) (yıl*|sene|ay)|en son|daha önce de|hatırla*|geçmişte
  - cue: long_ago
    scope: [6, 20]
    match:
      - (yıl|sene|ay|yıllar|aylar|asır) (önce/ki|sonra|geçti*)|(yıldan|aydan) (fazla|uzun)|(geçen|geçtiğimiz) (yıl*|sene|ay|yaz|kış)
  - cue: days_later
    scope: [4, 16]
    match: (gün|hafta|günler) sonra|<two_digits> .? (gününde|saatte|saatinde)
  - cue: days_earlier
    scope: [2, 14]
    match: (gün|hafta) önce/ki|(geçen|geçtiğimiz) hafta*
  - cue: hours_later
    scope: [3, 15]
    match: (dakika|saat) (sonra|arayla)|hemen ardından|bunu izleyen
  # A follow-up retells its own quake in this tense too, so only a toll or a year marks an earlier one.
  - cue: pluperfect
    scope: [16, 0]
    match:
      - kaybetmişti|yitirmişti|yaralanmıştı|@ölmüştü*|(ölümüne|can) <word>? (açmıştı|olmuştu|almıştı|vermişti)
      - (<year_digits>|geçen|geçtiğimiz|önceki|önce) ~45 (*mişti|*muştu|yıkılmıştı|olmuştu|gelmişti|yaşanmıştı|kaydedilmişti|sarsılmıştı|görmüştü)
  - cue: perfect
    match: bildirildi|belirtildi|öğrenildi|açıklandı
  - cue: future
    scope: [10, 0]
    match: "*acak|*ecek|*acağını|*eceğini|*acağız|*eceğiz|planlan*"
  - cue: habitual
    match: sık sık|sıkça|sıklıkla|her yıl|genellikle|zaman zaman|yer alıyor|biliniyor|nadiren
  - cue: comparison
    scope: [3, 8]
    match: tarihinin|yüzyıl*|en (büyük|şiddetli|yıkıcı|ölümcül|güçlü)|rekor|benzer|kıyasla
  - cue: since
    scope: [4, 0]
    match: bu yana|beri|itibaren
  - cue: on_air
    scope: [4, 4]
    match: muhabir*|sözcü*|büyükelçili*|canlı yayın*
  - cue: as_of
    scope: [4, 0]
    match: itibarıyla|itibariyle|itibarı ile
  - cue: after
    scope: [4, 0]
    match: ardından|sonrası/nda|sonra
  - cue: share
    scope: [4, 4]
    match: aralarında|bunlardan|dahil|(ölenlerden|yaralılardan)
  - cue: speech
    scope: [2, 0]
    match: dedi|söyledi|belirtti|açıkladı|bildirdi|duyurdu|kaydetti|konuştu|ifade etti|aktardı
  - cue: according
    scope: [8, 0]
    match: (bilgi*|veri/lere/lerine|haberine|açıklama*) göre|yapılan açıklama*
  - cue: quotation
    match: '"|“|”|ben|biz'
  - cue: new
    scope: [0, 4]
    match: yeni !(zelanda|gine|delhi|kaledonya)|ikinci|üçüncü|bir başka|bu kez|yine|yeniden
  - cue: new
    scope: [1, 0]
    match: (deprem|sarsıntı) [daha]
  - cue: indefinite
    scope: [0, 1]
    match: (büyüklüğünde|şiddetinde|bir) !!(deprem|sarsıntı|artçı|bir)
  - cue: notice
    scope: [10, 25]
    match: "tıklayın*|abone*|ilgili haber*|devamını oku*|telif|fotoğraf :|kaynak :|whatsapp"
