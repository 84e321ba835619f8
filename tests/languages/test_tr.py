"""Turkish, through the installed package, on invented texts that are not in its corpus."""

import unicodedata

import pytest

PUBLISHED = "2026-04-03"  # a Friday
LEAD = "Malatya'nın Pütürge ilçesinde bugün 6,1 büyüklüğünde deprem meydana geldi. "


@pytest.fixture
def event(analyse):
    def run(text, published=PUBLISHED):
        doc = analyse("tr", text, published)
        assert doc._.relevant
        return doc._.event

    return run


def values(event, slots):
    return {slot: event.get(slot, {}).get("value") for slot in slots}


def test_a_report(event):
    found = event(
        "Van'ın Erciş ilçesinde dün saat 13.41'de 5,2 büyüklüğünde deprem oldu. Yerin 7,4 km "
        "altındaki sarsıntı Ağrı'da da hissedildi. Depremde can kaybı yaşanmadı."
    )
    expected = {
        "date": "2026-04-02",
        "time": "13:41",
        "location": "Erciş",
        "country": "TR",
        "magnitude": 5.2,
        "depth_km": 7.4,
        "deaths": 0,
    }
    assert values(found, expected) == expected
    assert [place["value"] for place in found["felt_in"]] == ["Ağrı"]


@pytest.mark.parametrize(
    "text",
    [
        "#DEPREM Büyüklük:4.4 (Mw) Yer:Simav (Kütahya) Tarih:2026-04-02 Saat:21:07:44 TSİ "
        "Enlem:39.125 N Boylam:28.98 E Derinlik:9.5 km",
        "Büyüklük: 4.4 (ML)\nYer: Simav (Kütahya)\nTarih: 2026-04-02\nSaat: 21:07:44 TSİ\n"
        "Enlem: 39.125 N\nBoylam: 28.98 E\nDerinlik: 9.5 km",
        "#DEPREM SIMAV (KUTAHYA) 02.04.2026, 21:07:44 TSİ 39.125 K 28.98 D Büyüklük: 4.4 "
        "Derinlik: 9.5 km #Kandilli",
    ],
)
def test_bulletins(event, text):
    expected = {
        "date": "2026-04-02",
        "time": "21:07",
        "location": "Simav",
        "magnitude": 4.4,
        "epicentre": [39.125, 28.98],
        "depth_km": 9.5,
    }
    assert values(event(text, None), expected) == expected


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ("Van'da", "Van"),
        ("Muş’ta", "Muş"),
        ("Malatyada", "Malatya"),
        ("İZMİR'DE", "İzmir"),
        ("Iğdır'da", "Iğdır"),
        ("Ağrı'da", "Ağrı"),  # also "pain"
        ("Ege Denizi'nde", "Ege Denizi"),
        ("Elazığ'ın Sivrice ilçesinde", "Sivrice"),
    ],
)
def test_case_endings_and_the_two_is(event, written, place):
    assert event(f"{written} 4,6 büyüklüğünde deprem meydana geldi.")["location"]["value"] == place


@pytest.mark.parametrize(
    ("written", "lat", "lon"),
    [
        ("Samsun'un Ayvacık ilçesi", 41.0, 36.6),
        ("Çanakkale'nin Ayvacık ilçesi", 39.6, 26.4),
        ("Bursa'nın Yenişehir ilçesi", 40.3, 29.6),
        ("Samsun Ayvacık", 41.0, 36.6),
        ("Antalya'nın Kaş ilçesi", 36.2, 29.6),
        ("Antalya'nın 110 kilometre güneyi", 35.9, 30.7),
        ("Meksika'nın Oaxaca kentinin 100 kilometre güneyi", 16.2, -96.7),
        ("Kazakistan'ın Almatı kentinin 100 kilometre doğusu", 43.2, 78.1),
    ],
)
def test_districts_under_provinces_and_bearings(event, written, lat, lon):
    found = event(f"Merkez üssü {written} olan 5,0 büyüklüğünde deprem meydana geldi.")
    assert found["epicentre"]["value"] == pytest.approx([lat, lon], abs=0.3)


def test_the_side_of_a_country(event):
    assert event("Şili'nin kuzeyinde 6,5 büyüklüğünde deprem oldu.")["epicentre"]["value"][0] > -30


@pytest.mark.parametrize(
    "written",
    ["5,2 büyüklüğünde", "5.2 şiddetinde", "5,2'lik", "büyüklüğü 5,2 olan", "Mw 5.2 büyüklüğünde"],
)
def test_magnitudes(event, written):
    assert event(f"Bingöl'de bugün {written} deprem oldu.")["magnitude"]["value"] == 5.2


@pytest.mark.parametrize(
    ("written", "published", "day"),
    [
        ("cuma günü", PUBLISHED, "2026-04-03"),
        ("geçen pazar", PUBLISHED, "2026-03-29"),
        ("dün akşam", PUBLISHED, "2026-04-02"),
        ("önceki gün", PUBLISHED, "2026-04-01"),
        ("bu sabah", "2026-04-03T00:30:00+03:00", "2026-04-03"),
        ("çarşamba günü", "2026-01-01", "2025-12-31"),
        ("2 Nisan'da", PUBLISHED, "2026-04-02"),
        ("2 Nisan 2026 Perşembe günü", None, "2026-04-02"),
        ("02.04.2026 tarihinde", None, "2026-04-02"),
        ("çarşambayı perşembeye bağlayan gece saat 23.10'da", PUBLISHED, "2026-04-01"),
        ("perşembe günü", None, None),
    ],
)
def test_days(event, written, published, day):
    found = event(f"Bingöl'de {written} 5,2 büyüklüğünde deprem meydana geldi.", published)
    assert found["date"]["value"] == day


@pytest.mark.parametrize(
    ("written", "utc"),
    [("yerel saatle 16.20'de", "07:20"), ("TSİ 10.20'de", "07:20"), ("07:20 GMT'de", "07:20")],
)
def test_zones(event, written, utc):
    found = event(f"Japonya'nın Osaka kentinde bugün {written} 6,0 büyüklüğünde deprem oldu.")
    assert found["time"]["utc"] == f"2026-04-03T{utc}:00Z"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("En az 2 bin 300 kişi öldü, 11 bin kişi yaralandı.", {"deaths": 2300, "injured": 11000}),
        ("Depremde 1.204 kişi hayatını kaybetti.", {"deaths": 1204}),
        ("Yirmi üç kişi yaşamını yitirdi, on iki kişi kayıp.", {"deaths": 23, "missing": 12}),
        ("Ölü sayısı 12'den 31'e yükseldi.", {"deaths": 31}),
        ("Can kaybı dokuza çıktı, yaralı sayısı 100'ü aştı.", {"deaths": 9, "injured": 100}),
        ("Depremde 2'si çocuk 7 kişi öldü.", {"deaths": 7}),
        ("Depremde 3 kişi öldü, 40 kişi de panikle atlayarak yaralandı.", {"injured": 40}),
        ("En az 6 kişi depremde hayatını kaybetti.", {"deaths": 6}),
        ("Köyde 15 ev depremde yıkıldı.", {"buildings_destroyed": 15}),
        ("Herhangi bir kayıp ya da zarar yok.", {"deaths": 0, "missing": None, "damage": False}),
        ("Binada 12 kişinin olduğu öğrenildi.", {"deaths": None}),  # not "öldüğü"
        ("Enkaz altında 5 kişinin olduğu bildirildi.", {"deaths": None, "missing": 5}),
        ("Depremde 1,5 milyon kişi evsiz kaldı.", {"homeless": 1_500_000}),
        ("Depremde can ve mal kaybı olmadı.", {"deaths": 0, "damage": False}),
        ("Ölen ya da yaralanan olmadı.", {"deaths": 0, "injured": 0}),
        ("Can kaybı yaşanmazken bazı evlerde hasar oluştu.", {"deaths": 0, "damage": True}),
        ("Can ve mal kaybı olup olmadığı bilinmiyor.", {"deaths": None, "damage": None}),
        ("Ekipler hasar tespit çalışması başlattı.", {"damage": None}),
        (
            "Depremde 40 ev yıkıldı, 1200 ev hasar gördü.",
            {"buildings_destroyed": 40, "buildings_damaged": 1200, "damage": True},
        ),
        ("Depremde 3 bin 50 konut ile 12 okul hasar gördü.", {"buildings_damaged": 3050}),
        ("Yaklaşık 800 kişi tahliye edildi.", {"evacuated": 800}),
        ("Deprem 2,5 milyar liralık hasara yol açtı.", {"loss": 2_500_000_000}),
        ("Bölgeye 50 milyon lira yardım gönderildi.", {"loss": None}),
        ("Deprem heyelana ve yangına yol açtı.", {"landslide": True, "fire": True}),
        ("Tsunami uyarısı yapıldı.", {"tsunami_alert": "issued"}),
        ("Tsunami uyarısı yapılmadı.", {"tsunami_alert": "none"}),
        ("Tsunami uyarısı bir saat sonra kaldırıldı.", {"tsunami_alert": "lifted"}),
        (
            "2020'de 6,8 büyüklüğündeki depremde 41 kişi ölmüştü.",
            {"magnitude": 6.1, "deaths": None},
        ),
        ("Geçen ay kentteki selde 30 kişi hayatını kaybetmişti.", {"deaths": None}),
    ],
)
def test_what_a_second_sentence_adds(event, sentence, expected):
    assert values(event(LEAD + sentence), expected) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tokat 4,7 ile sallandı", {"location": "Tokat", "magnitude": 4.7}),
        ("ERZİNCAN'DA 6,3 BÜYÜKLÜĞÜNDE DEPREM: 4 ÖLÜ", {"location": "Erzincan", "deaths": 4}),
        (
            unicodedata.normalize("NFD", "Muğla’da 5,2\u00a0büyüklüğünde deprem 😱 3 kişi öldü"),
            {"location": "Muğla", "magnitude": 5.2, "deaths": 3},
        ),
        (
            "ANKARA (AA) - Tayvan'ın Hualien kentinde 6,4 büyüklüğünde deprem meydana geldi.",
            {"location": "Hualien", "country": "TW"},
        ),
        (
            "Bolu'da bugün deprem oldu. AFAD ilk olarak 6,4 olarak açıkladığı depremin "
            "büyüklüğünü 6,1 olarak güncelledi.",
            {"magnitude": 6.1},
        ),
        (
            "Bolu'da bugün deprem meydana geldi. Sarsıntının şiddeti VI olarak belirlendi.",
            {"magnitude": None, "intensity": "VI"},
        ),
        (
            "Düzce'de bu sabah 4,8 büyüklüğünde artçı deprem oldu. Geçen hafta 6,5 büyüklüğündeki "
            "depremde 20 kişi hayatını kaybetmişti.",
            {"magnitude": 4.8, "deaths": None},
        ),
    ],
)
def test_kinds_of_report(event, text, expected):
    assert values(event(text), expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Partide istifa depremi: İl başkanı ve 12 yönetici görevi bıraktı.",
        "Gölcük'te 17 Ağustos 1999 depreminde ölen 17 bin kişi yıl dönümünde törenle anıldı.",
        "Tatbikatta senaryo gereği Bolu'da 7,0 büyüklüğünde deprem oldu.",
        "Uzmanlara göre İzmir'de 7 büyüklüğündeki olası bir depremde 30 bin kişi ölebilir.",
        "Bursa'da 6 büyüklüğünde deprem olduğu yönündeki paylaşımlar asılsız çıktı.",
    ],
)
def test_what_is_no_report(analyse, text):
    assert not analyse("tr", text, PUBLISHED)._.relevant
