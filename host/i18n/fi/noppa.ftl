# Finnish. Model-written; see docs/languages.md.

language-name = Suomi
decimal-mark = ,
percent = { $number } %
warning = varoitus: { $message }
error = virhe: { $message }
panicked = Nopassa on vika. Ilmoita siitä näiden tietojen kanssa: { $details }
did-you-mean = Tarkoititko "{ $name }"?

## Files

no-home = Peleille ei löydy kotikansiota. Aseta haluamasi kansio muuttujaan NOPPA_HOME.
too-large = se on suurempi kuin sallitut { $kilobytes } kt
not-a-file = se on kansio tai laite, ei tiedosto
cannot-read = Ei voi lukea { $file }: { $reason }
cannot-write = Ei voi kirjoittaa { $file }: { $reason }
file-encoding = rivi { $line } ei ole UTF-8:aa. Tallenna tiedosto uudelleen UTF-8-koodattuna.
file-too-large = Tiedosto on suurempi kuin sallitut { $kilobytes } kt, kun tekstejä lainausmerkeissä ei lasketa. Lyhennä sitä.
file-syntax = Tämä ei ole kelvollista TOMLia: { $reason }.
file-bare-word = Sanat tarvitsevat lainausmerkit. Kirjoita "{ $word }".
file-more-faults = ...ja { $count } muuta.
file-later-version = Tiedosto on tehty Nopan uudemmalle versiolle. Päivitä ohjelma.
file-unknown-key = Tässä ei voi olla avainta "{ $key }".
file-known-keys = Avaimet ovat: { $keys }.
file-move-up = Siirrä se ensimmäisen [otsikon] yläpuolelle.
file-repeated-heading = Otsikko [{ $name }] on kahdesti. Yhdistä ne, tai jos haluat useita, kirjoita joka kerta [[{ $name }]].
file-repeated-key = Avain "{ $key }" on annettu kahdesti. Poista toinen.
file-missing-key = Avain "{ $key }" puuttuu.
file-wants-table = Kohdan "{ $key }" pitää olla taulu: rivi [{ $key }] ja avaimet sen alla.
file-wants-list = Kohdan "{ $key }" pitää olla luettelo hakasulkeissa, kuten ["ones", "twos"].
file-list-length = Avaimelle "{ $key }" annetaan yksi arvo tai luettelo, jossa on 1-{ $most } arvoa.
file-wants-number = Kohdan "{ $key }" pitää olla kokonaisluku väliltä { $least }-{ $most }.
file-wants-text = Kohtaan "{ $key }" tarvitaan teksti lainausmerkeissä: 1-{ $most } merkkiä, ei ohjausmerkkejä.
file-wants-word = Kohdan "{ $key }" pitää olla jokin näistä: { $words }.

## Faults in plugins

plugin-skipped = Ohitettiin { $file }: { $cause }.
plugin-skipped-sides = Ohitettiin { $file }, kun nopassa on { $sides } sivua: { $cause }.
plugin-remedy-remove = Näin poistat sen: noppa plugin remove { $name }
plugin-remedy-delete = Pääset siitä eroon poistamalla tiedoston.
plugin-remedy-flag = Pääset siitä eroon jättämällä sen pois --plugin-valitsimesta.
plugin-clash = Kahdessa liitännäisessä on { $ids }: käytössä on { $used }, ei { $ignored }.
defect-not-built = sen cratea ei ole käännetty cdylib-kirjastoksi; aja lähdekoodikansiossa cargo build
defect-truncated = kirjasto on katkennut; kopioi tai käännä se uudelleen
defect-cannot-open = järjestelmä ei saa sitä ladattua ({ $reason }); kopioi se uudelleen tai käännä se tälle tietokoneelle
defect-not-plugin = se on kirjasto, mutta ei Nopan liitännäinen; liitännäisen lähdekoodissa on export_combinations!
defect-incompatible = se on käännetty yhteensopimattomalle rajapinnalle ({ $version }); käännä se uudelleen tälle pelille
defect-panicked = se panikoi ({ $message })
defect-stack = sen pino vuoti yli
defect-crashed = se kaatui ({ $how })
defect-segfault = muistialueen ylitys
defect-abort = keskeytti itsensä
defect-exited = se lopetti koodilla { $status } ennen kuin oli vastannut
defect-timed-out = se ei vastannut ajoissa; se voi olla silmukassa tai odottaa syötettä
defect-flood = se tulostaa loputtomasti
defect-memory = se käyttää yli { $megabytes } Mt muistia
defect-garbled = sen vastaus oli sekava
defect-replaced = sen tiedosto on vaihtunut lataamisen jälkeen; yritä uudelleen
defect-count = siinä on { $count } yhdistelmää ja perhettä, ja niitä saa olla 1-{ $most }
defect-id = tunnus "{ $id }" ei ole 1-{ $most } pientä kirjainta ja numeroa, sanojen välissä yksi yhdysmerkki
defect-repeated-id = tunnus "{ $id }" on siinä kahdesti
defect-example = perheen "{ $id }" EXAMPLE tarvitsee 1-{ $count } lukua, enintään { $most }, jotka sen new hyväksyy
defect-no-english = yhdistelmällä "{ $id }" ei ole englanninkielisiä tekstejä
defect-control = yhdistelmän "{ $id }" tekstissä on ohjausmerkki
defect-text-length = yhdistelmän "{ $id }" teksti on tyhjä tai liian pitkä (nimessä saa olla { $name } merkkiä, muissa { $text })
defect-unsteady = yhdistelmän "{ $id }" vastaukset muuttuvat, kun niitä kysytään uudelleen
defect-unsteady-roll = yhdistelmän "{ $id }" vastaus heittoon { $roll } muuttuu, kun sitä kysytään uudelleen
defect-points = "{ $id }" antaa heitosta { $roll } { $points } pistettä, ja sallittu on 1-{ $most } tai None
defect-zero = "{ $id }" antaa heitosta { $roll } 0 pistettä; palauta None, kun ehto ei täyty
defect-never-fits = "{ $id }" ei sovi millekään noppamäärälle
defect-never-met = mikään heitto ei täytä yhdistelmää "{ $id }"
defect-member = kun siltä pyydettiin "{ $term }", { $cause }; jos sellaista jäsentä ei ole, hylkää luvut metodissa new
defect-stopped-at = Se pysähtyi yhdistelmässä "{ $id }", kun nopat olivat { $roll }. Jos se ei sovi sille noppamäärälle, kerro se sen metodissa fits.
check-loads = latautuu
check-api = rajapinnan versio
check-ids = tunnukset kelvollisia ja erilaisia
check-texts = tekstit lyhyitä ja pelkkää tekstiä
check-answers = vastaa jokaiseen heittoon
check-time = vastaa ajoissa
check-points = pisteet sallituissa rajoissa
check-steady = sama vastaus kahdesti
check-met = voi täyttyä ja sopii jollekin noppamäärälle
check-numbers = perheet hyväksyvät tai hylkäävät oudotkin luvut

## Managing plugins

plugin-unknown = Käytössä ei ole liitännäistä "{ $name }"; noppa plugin list näyttää ne.
plugin-or-id-unknown = Käytössä ei ole liitännäistä eikä yhdistelmää "{ $name }"; noppa plugin list näyttää ne.
plugin-not-removed = Poistetuissa ei ole liitännäistä eikä yhdistelmää "{ $name }"; noppa plugin list näyttää ne.
plugin-restore-taken = Sillä nimellä on käytössä { $file }. Poistettu jää paikkaan { $removed }.
plugin-no-crate = Kohteessa { $folder } ei ole craten Cargo.toml-tiedostoa. Anna liitännäisen kirjasto tai sen craten kansio.
plugin-no-cdylib = Kansiosta { $folder } ei synny dynaamista kirjastoa. Lisää Cargo.toml-tiedoston [lib]-osaan crate-type = ["cdylib"].
plugin-no-cargo = Liitännäisen kääntämiseen tarvitaan cargo, jota ei löytynyt. Asenna Rust osoitteesta https://rustup.rs, tai pyydä tekijältä valmiiksi käännetty kirjasto.
plugin-no-git = Liitännäisen hakemiseen tarvitaan git, jota ei löytynyt. Asenna se osoitteesta https://git-scm.com ja yritä uudelleen.
plugin-tool-failed = Ohjelmaa { $tool } ei voi ajaa: { $reason }
plugin-build-failed = { $folder } ei käänny. Cargon viestit kertovat syyn.
plugin-bad-url = "{ $url }" ei ole git-osoite. Sellainen on esimerkiksi https://example.org/ann/lucky-sevens tai git@example.org:ann/lucky-sevens.git.
plugin-no-such-path = Tiedostoa tai kansiota "{ $path }" ei ole. Jos tarkoitit git-osoitetta, kirjoita se kokonaan, alkaen https://.
plugin-clone-failed = git ei saanut haettua osoitetta { $url }. Tarkista osoite. Jos repositorio vaatii salasanan, käytä komentoriviä, jolla git voi kysyä sen: noppa plugin add { $url }
plugin-repository-no-crate = Osoitteen { $url } ylimmässä kansiossa ei ole Cargo.toml-tiedostoa. Tekijän on tallennettava liitännäisen crate sinne oletushaaraan.
plugin-other-build = Toinen Noppa asentaa juuri liitännäistä. Yritä uudelleen, kun se on valmis.
plugin-renamed = Tekijä on vaihtanut nimen { $name } nimeksi { $new }. Poista { $name } ja lisää { $url } uudelleen.
plugin-not-from-url = { $name } ei tullut git-osoitteesta, joten sitä ei voi päivittää. Korvaa se lisäämällä uusi versio komennolla noppa plugin add.
plugin-step-clone = Haetaan { $url }...
plugin-step-build = Käännetään liitännäistä. Ensimmäinen kerta voi kestää minuutin tai kaksi...
plugin-step-check = Tarkistetaan liitännäistä...
plugin-stopped = Mitään ei asennettu.
plugin-bad-name = "{ $name }" ei käy liitännäisen nimeksi. Käytä enintään { $most } merkkiä: kirjaimia a-z, numeroita ja yhdysmerkkejä, kirjain ensin, esimerkiksi lucky-sevens.
plugin-name-reserved = "{ $name }" on liitännäisrajapinnan oma nimi. Valitse toinen.
plugin-name-device = Windows ei salli kansiota nimeltä "{ $name }". Valitse toinen nimi.
plugin-folder-taken = { $folder } on jo olemassa. Valitse toinen nimi.

## Rule sets

rules-unknown = Sääntöjä "{ $name }" ei ole; noppa rules luettelee ne.
rules-no-file = Tiedostoa { $file } ei ole.
rules-name-taken = Nimi "{ $name }" on varattu. Anna sääntötiedostolle toinen nimi.
rules-own-name-taken = Säännöt nimeltä "{ $name }" ovat jo olemassa. Kirjoita toinen nimi.
rules-bad-name = Nimessä pitää olla kirjain tai numero, ja enintään { $most } merkkiä.
rules-except-needs-all = "except" käy vain, kun combinations = "all". Poista se.
rules-with-needs-all = "with" käy vain, kun combinations = "all". Kirjoita se, tai siirrä ruudut combinations-luetteloon.
rules-bad-own-id = "{ $id }" ei käy tunnukseksi. Käytä kirjaimia a-z, numeroita ja yhdysmerkkejä, ja kirjoita muut sanat kohtaan "name".
rules-bad-points = "points" on kokonaisluku väliltä 1-{ $most }, "all-dice" tai niiden luettelo heitoittain; luettelossa osa saa olla nollia.
rules-key-beside-cases = Ruudulla, jolla on "cases", ei voi olla omaa avainta "{ $key }". Siirrä "{ $key }" jokaiseen tapaukseen.
rules-order-twice = "{ $id }" on useammassa kuin yhdessä tämän järjestyksen listassa. Ruutu voi olla vain yhdessä, joten poista se muista.
rules-bad-language = "{ $code }" ei ole kielikoodi, kuten en, fi tai nb.
rules-unknown-box = Missään ladatussa liitännäisessä ei ole yhdistelmää "{ $id }".
rules-unknown-family = Missään ladatussa liitännäisessä ei ole perhettä "{ $id }".
rules-plugin-missing = Jos sen liitännäinen puuttuu, lisää se komennolla noppa plugin add TIEDOSTO, tai pyydä peli komennon noppa share kirjoittamana.
rules-removed = "{ $id }" kuuluu liitännäiseen { $name }, jonka olet poistanut. Palauta se valikon kohdassa Liitännäiset tai komennolla noppa plugin restore { $name }
rules-switched-off = "{ $id }" on pois käytöstä. Ota se käyttöön valikon kohdassa Liitännäiset tai komennolla: noppa plugin restore { $id }
rules-not-one-term = "{ $entry }" on enemmän kuin yksi yhdistelmä. Erota ruudut pilkuilla, ja kirjoita ehto sääntötiedostoon.
rules-member-id-long = Ruudun "{ $entry }" tunnuksessa olisi yli { $most } merkkiä. Kirjoita ruutu sääntötiedostoon, jossa voit valita sen tunnuksen.
rules-family-as-box = Perheen jäsen kirjoitetaan {"{"} id = "oma", when = "{ $example }" {"}"}.
rules-carried-dice = Säännöissä on mukana "{ $term }" vain { $dice } nopalle, joissa on { $sides } sivua. Pelaa niillä, tai lisää sen liitännäinen.
rules-misfit = "{ $id }" ei sovi { $dice } nopalle; sopivat määrät: { $fits }.
rules-misfit-sides = "{ $id }" ei sovi nopille, joissa on { $sides } sivua; lähin sopiva määrä on { $needs }.
rules-too-many-dice = { $count } noppaa ylittää rajan { $most }. Nosta rajaa Asetukset-valikossa, tai arvoa dice osassa [limits] tiedostossa { $file }
rules-too-many-sides = Kun sivuja on { $sides }, noppia voi olla enintään { $most }, ei { $count }. Pienennä jompaakumpaa.
rules-too-many-rolls = { $count } heittoa ylittää rajan { $most }. Nosta rajaa Asetukset-valikossa, tai arvoa rolls osassa [limits] tiedostossa { $file }
rules-no-boxes = Pöytäkirja on tyhjä. Peliin tarvitaan ainakin yksi yhdistelmä.
rules-too-many-boxes = Pöytäkirjassa on enintään { $most } ruutua kopioineen ja sarakkeineen. Poista joitakin.
rules-repeated-box = "{ $id }" on luettelossa kahdesti. Poista toinen.
rules-namesake = Myös ruudun "{ $id }" nimi on { $name }. Anna toiselle muu nimi.
rules-never-met = Mikään { $dice } nopan heitto ei täytä ruutua "{ $name }", joten siitä saa aina 0. Muuta noppamäärää tai ehtoa, tai poista ruutu.
rules-box-points = "{ $id }" voi antaa yli sallitut { $most } pistettä. Pienennä sen pisteitä, lisää tai kerrointa.
rules-bonus-box = Bonukseen lasketaan { $ids }, { $count ->
        [one] jota
       *[other] joita
    } ei ole pöytäkirjassa.
rules-bonus-unreachable = Bonusta ei voi saada: siihen tarvitaan { $threshold }, ja sen ruuduista saa enintään { $most }.
rules-many-bonuses = Bonuksia voi olla enintään { $most }. Poista osa.
rules-bonus-tier-count = Avaimissa "threshold" ja "points" pitää olla yhtä monta lukua: yksi kutakin porrasta kohti.
rules-bonus-tiers = Bonuksen jokaisella portaalla pitää olla edellistä korkeampi raja ja enemmän pisteitä.
rules-bonus-no-boxes = Bonus ei laske yhtään ruutua. Nimeä ruutuja sen kohdassa "combinations" tai poista se.
rules-total-no-bonus = Näissä säännöissä vain bonukset lasketaan tulokseen, mutta bonusta ei ole. Lisää bonus tai laske myös ruudut mukaan.
rules-total-other-awards = Näissä säännöissä vain bonukset lasketaan tulokseen, joten jokeri tai erotus ei voi antaa pisteitä. Poista se tai laske kaikki mukaan.
rules-key-box = Avaimessa "{ $key }" on { $ids }, { $count ->
        [one] jota
       *[other] joita
    } ei ole pöytäkirjassa.
rules-needed-boxes = Säännöt tarvitsevat ruudut { $ids }, joita ei ole pöytäkirjassa.
rules-waits-for-ever = "{ $id }" ei voi koskaan antaa pisteitä, koska "{ $other }" ei voi saada niitä ennen sitä. Anna sen odottaa toista ruutua tai ei mitään.
rules-joker-box = Jokeri tarvitsee { $count ->
        [one] ruudun { $ids }, jota
       *[other] ruudut { $ids }, joita
    } ei ole pöytäkirjassa.
rules-absent-remedy = Lisää puuttuvat, tai pelaa säännöillä, jotka eivät niitä tarvitse.
rules-joker-order = Jokeria ei voi pelata sarakkeiden, erotuksen, ensin täytettävien ruutujen tai muun kuin vapaan järjestyksen kanssa. Poista jokeri tai ne.
rules-counted = "counted" on { $counted } eli enemmän kuin noppien määrä, { $dice }. Pienennä sitä tai lisää noppia.
rules-difference-times = Tässä "times" nimeää ruudun, esimerkiksi "ones". Jos haluat kertoa luvulla, anna sarakkeelle "times".
rules-difference-boxes = Erotus tarvitsee kaksi tai kolme eri ruutua, joilla ei ole kopioita. Valitse muut.
rules-difference-minus = Erotuksen ruuduilla ei voi olla avainta "minus". Poista se niiltä.
rules-difference-never = Erotuksesta ei voi saada pisteitä: sen suuri ruutu ei voi ylittää pientä, tai jokin sen ruuduista ei koskaan täyty. Valitse muut ruudut.
rules-difference-points = Erotuksesta voi saada { $most }, ja raja on { $limit }. Pienennä sen ruutujen pisteitä.
rules-many-sums = Näin monella sarakkeella bonuksia on enemmän kuin pöytäkirja pystyy laskemaan. Poista sarake tai bonus.
rules-joker-boxes = Jokeria ei voi pelata kopioiden, heitosta riippuvien pisteiden, miinuksen tai toista odottavan ruudun kanssa. Poista jokeri tai ne.
rules-shape = { $dice ->
        [one] 1 noppa
       *[other] { $dice } noppaa
    }, { $rolls ->
        [one] 1 heitto
       *[other] { $rolls } heittoa
    }, { $boxes ->
        [one] 1 ruutu
       *[other] { $boxes } ruutua
    }
rules-shape-sides = { $shape }, { $sides } sivua
fits-none = ei mikään
scoring-fixed = { $points ->
        [one] { $points } piste
       *[other] { $points } pistettä
    }
scoring-all-dice = kaikkien noppien summa
scoring-extra = { $scoring } ja lisäksi { $extra }
scoring-by-roll = { $roll }. heitolla { $scoring }, sitten { $later }
scoring-times = { $scoring }, kertaa { $times }
scoring-all-times = { $scoring }; kaikki kertaa { $times }
scoring-first-times = { $scoring }; ensimmäisellä heitolla kaikki kertaa { $times }
scoring-minus = { $scoring }; aina vähennetään { $minus }
scoring-case = { $scoring }, kun ehto on "{ $condition }"
scoring-cases = paras näistä ({ $cases })
scoring-after = { $scoring }, mutta 0, kunnes ruudussa { $other } on pisteitä
scoring-high = lasketaan vain sen verran kuin se ylittää ruudun { $other }, joten suuri on hyvä
scoring-low = vähennetään ruudusta { $other }, joten pieni on hyvä, mutta ei 0
order-free = vapaassa järjestyksessä
order-fixed = ylhäältä alas
order-reverse = alhaalta ylös
order-announced = ilmoittamalla
order-lists = omassa järjestyksessään
number-range = { $first }...{ $last }
column-most-rolls = { $count ->
        [one] pisteitä vain ensimmäisellä heitolla
       *[other] pisteitä vain { $count } ensimmäisellä heitolla
    }
box-copies = { $name } ({ $copies } kertaa)
bonus-tier = { $points } summasta { $threshold }
bonus-tier-boxes = { $points }, kun { $threshold ->
        [one] 1 ruudussa
       *[other] { $threshold } ruudussa
    } on pisteitä
box-rule = { $condition }; tulos on { $scoring }
box-unknown = Pöytäkirjassa ei ole ruutua "{ $name }".
box-ambiguous = "{ $name }" voi olla mikä tahansa näistä: { $boxes }. Kirjoita nimeä pidemmälle.
box-same-name = "{ $name }" voi tarkoittaa useaa ruutua. Kirjoita yhden tunnus: { $ids }.
rules-unavailable = ei pelattavissa: { $reason }
explain-sides = Nopassa on { $sides } sivua.
explain-aim-title = Pelin tavoite
explain-aim = Kerää suurin pistesumma. Kierroksia on { $rounds }, ja jokaisella täytät yhden pöytäkirjasi ruudun.
explain-turn = Heitä { $dice ->
        [one] noppaa
       *[other] { $dice } noppaa
    }{ $rolls ->
        [one] , kerran vuorossa.
       *[other] , pidä haluamasi ja heitä muut uudelleen. Heittoja on enintään { $rolls }.
    }
explain-mark = Merkitse sitten jokin vapaa ruutu. Jos nopat eivät täytä sen ehtoa, saat 0 pistettä. Ruutu on silti käytetty.
explain-mark-with-minus = Merkitse sitten jokin vapaa ruutu, ja se on käytetty. Jos nopat eivät täytä sen ehtoa, saat 0 pistettä tai joissakin ruuduissa vähemmän.
explain-special-title = Erityissäännöt
explain-fixed = Ruudut on merkittävä järjestyksessä ylhäältä alas.
explain-reverse = Ruudut on merkittävä järjestyksessä alhaalta ylös.
explain-order-list = Nämä ruudut merkitään tässä järjestyksessä: { $boxes }.
explain-fill-first = Nämä ruudut on täytettävä ennen muita: { $boxes }.
explain-fill-first-columns = Jokaisessa sarakkeessa nämä ruudut on täytettävä ennen muita: { $boxes }.
explain-columns = Pöytäkirjassa on useita sarakkeita. Joka sarakkeessa on kaikki ruudut ja oma summansa. Vuorolla täytetään yksi ruutu yhdestä sarakkeesta:
explain-announced = Ilmoittaminen: ensimmäisen heiton jälkeen saat nimetä yhden ilmoitettavan ruudun, ja vuoron on silloin päätyttävä siihen. Ilmoittamatta siihen käy vain ensimmäinen heitto.
explain-counted = Nopista lasketaan vain { $count }: kuhunkin ruutuun ne, jotka sopivat siihen parhaiten.
explain-last-turn = Viimeisellä vuorollasi heittoja on { $count }.
explain-difference = Erotus: { $high } ja { $low } eivät itse tuo pisteitä. Kun ruudut on täytetty, saat { $gap }, paitsi jos se on alle nollan tai { $low } on 0.
explain-saved-rolls = Käyttämättä jääneet heitot säästyvät, ja voit käyttää ne millä tahansa myöhemmällä vuorollasi.
explain-served = Kaikkien noppien heitto lasketaan ensimmäiseksi heitoksi, tuli se missä kohtaa vuoroa tahansa. Se kuluttaa silti yhden heiton.
explain-match-points = Vain bonukset lasketaan tulokseen: ne ovat ottelupisteet. Ruutujen pisteet vaikuttavat vain bonuksiin.
explain-minus = Näistä ruuduista vähennetään aina pisteitä, vaikka nopat eivät täyttäisi ehtoa, joten ne voivat mennä miinukselle: { $boxes }.
explain-wins = Jos vuoron ensimmäinen heitto käy ruutuun { $name }, se voittaa pelin heti, vaikka ruutu olisi täytetty. Yksinpelissä näin ei käy.
explain-bonus = Bonus: { $points } pistettä, kun näiden ruutujen summa on vähintään { $threshold }: { $boxes }.
explain-bonus-boxes = Bonus: { $points } pistettä, kun olet saanut pisteitä { $threshold ->
        [one] kerran
       *[other] { $threshold } kertaa
    } näihin: { $boxes }.
explain-bonus-tiers = Se kasvaa portaittain: { $tiers }.
explain-bonus-below = Jos jäät alle rajan { $threshold }, se antaa { $points }.
explain-joker = Jokeri: heitto, joka käy ruutuun { $name }, on jokeri, kun se ruutu on jo täytetty.
explain-joker-unless-struck = Jokeri: nopat, jotka täyttävät ruudun { $name }, ovat jokeri, kun siinä ruudussa on jo pisteitä. Jos siinä on 0, jokereita ei ole.
explain-joker-extra = Jokerista saa { $extra } lisäpistettä, jos ruudussa { $name } on pisteitä.
explain-joker-first = Se on merkittävä sopivaan vapaaseen ruutuun näistä: { $boxes }. Jos sellaista ei ole, sen saa merkitä mihin tahansa muuhun vapaaseen ruutuun, ja vasta viimeiseksi nollana johonkin näistä.
explain-joker-full = Näistä jokeri saa täydet pisteet: { $boxes }.
explain-joker-free = Sen saa merkitä mihin tahansa vapaaseen ruutuun.
explain-joker-unless = Näin on vain, jos se ei käy mihinkään vapaaseen ruutuun näistä: { $boxes }.
explain-copies = Nämä ruudut ovat pöytäkirjassa useammin kuin kerran: { $boxes }.
explain-by-roll = Näiden ruutujen pisteet riippuvat siitä, millä vuoron heitolla nopat tulivat: { $boxes }.
explain-after = Ruudusta { $name } saa 0 pistettä, kunnes ruudussa { $other } on pisteitä.
explain-card-title = Näin luet pöytäkirjaa
explain-card = Sulkeissa oleva luku, kuten (12), kertoo, mitä pöydän nopat antaisivat siinä ruudussa. Pelkkä luku on jo merkitty, ja { $dot } on vapaa ruutu.
explain-pace = Kunnes bonus on saatu, sen rivi vertaa summaasi tasaiseen tahtiin, joka on { $pace }. "3 yli" tai +3 tarkoittaa, että täyttämissäsi ruuduissa on 3 pistettä enemmän, "4 vajaa" tai -4, että 4 vähemmän, ja "tahdissa", että juuri sen verran.
explain-column-signs = Sarakkeen yllä { $down } tarkoittaa täyttöä alaspäin, { $up } ylöspäin, * omassa järjestyksessään ja ! ilmoittamalla. x2 kaksinkertaistaa sen pisteet.

## Conditions and shared games

when-wants-text = Kohtaan "when" tarvitaan ehto lainausmerkeissä, esimerkiksi "pairs-to(9)".
when-no-term = Tästä puuttuu termi. Kirjoita yhdistelmän tunnus tai perheen tunnus lukuineen: chance tai sum(13).
when-no-joiner = Kirjoita termien väliin "and" tai "or".
when-and-not = Termin perässä ei voi olla "not". Kirjoita "and not".
when-sign = "{ $sign }" ei voi olla tässä. Yhdistä termit sanoilla and, or ja not, ja ryhmittele ne kaarisulkeilla.
when-comparison = Ehdossa ei ole vertailuja. Anna perheelle luvut: sum(13), tai välille sum(21, 30).
when-unclosed = Tätä suljetta ei suljeta. Lisää ")".
when-unopened = Tämä sulje ei sulje mitään. Poista se tai lisää "(".
when-no-number = Tähän kuuluu kokonaisluku väliltä 0-{ $most }. Erota useampi pilkuilla: sum(25, 30).
when-many-numbers = Perheelle voi antaa enintään { $most } lukua. Poista osa.
when-too-long = Ehdossa saa olla enintään { $most } merkkiä välilyöntien lisäksi. Lyhennä sitä.
when-too-deep = Sulkeita ja not-sanoja saa olla sisäkkäin enintään { $most }. Poista osa.
when-many-terms = Sääntöjen ehdoissa saa olla yhteensä enintään { $most } termiä. Poista osa.
when-needs-numbers = Perhe tarvitsee lukunsa sulkeissa: { $example }.
when-takes-no-numbers = "{ $id }" ei ole perhe eikä ota lukuja. Poista ne.
when-own-box = Ehdossa ei voi viitata toiseen ruutuun. Kirjoita sen ruudun ehto auki.
when-declined = Yhdistelmää "{ $term }" ei ole: { $reason }. Esimerkiksi { $example } käy.
when-failed = Liitännäinen ei saanut tehtyä yhdistelmää "{ $term }": { $cause }. Käytä muita lukuja tai kerro sen tekijälle.
sentence-and = { $first }, ja { $next }
sentence-or = { $first }, tai { $next }
sentence-not = mitä tahansa paitsi { $what }
sentence-but-not = { $first }, mutta ei { $next }
sentence-and-not = { $first }, eikä { $next }
scoring-first = { $scoring } (ensimmäisen osan mukaan)
scoring-best = { $scoring }, arvokkaimmalla tavalla luettuna
table-bad-term = Kohdan "term" pitää olla yhdistelmän tunnus tai perheen tunnus lukuineen: "chance" tai "sum(13)".
table-no-english = Kohtaan "{ $key }" tarvitaan englanninkielinen teksti avaimella en.
table-form = Taulussa on pisteet väliltä 1-{ $most }, kaksoispiste ja heitot, joista ne saa: "18: 3366 4455".
table-bad-roll = "{ $roll }" ei ole heitto tässä taulussa, jossa dice = { $dice }. Korjaa se tai pyydä tiedosto uudelleen.
table-differs = Tämä yhdistelmän "{ $id }" taulu antaa eri pisteet kuin liitännäisesi, ja taulu on se, jolla pelataan.
share-advice = Tallenna tämä tiedostoksi. Valitse Nopassa Uusi peli, Säännöt ja Lisää tiedosto. Tai aja: noppa rules --add TIEDOSTO
share-written = Peli on tiedostossa { $file }. Lähetä se ystävälle. Liitännäisiä ei tarvita, ja ohje on tiedoston alussa.
share-file-taken = { $file } on jo olemassa, ja siinä on jotain muuta kuin tämä peli. Anna --out-valitsimelle toinen tiedosto, tai korvaa se valitsimella --force.
share-refused = Näitä sääntöjä ei voi jakaa, koska niiden tiedosto hylättäisiin: { $reason }
share-cut-short = Jaettu peli on katkennut: siitä puuttuu rivi "{ $line }". Kopioi se kokonaan tai pyydä se uudelleen.

## Plugins, listed and checked

no-plugins = Pelattavia yhdistelmiä ei ole. Liitännäisiä etsittiin täältä:
no-plugins-remedy = Laita sinne liitännäisen kirjasto, tai aja lähdekoodikansiossa cargo build. noppa plugin list näyttää ohitetut ja poistetut.
origin-user = oma
origin-stock = vakio
library-skipped = Ohitettu: { $cause }.
library-removed = Poistettu. Näin palautat sen: noppa plugin restore { $name }
library-source = Lisätty lähteestä { $source }
library-repository = Lähdekoodi: { $url }
library-switched-off = Pois käytöstä: { $ids }.
check-passed = ok
check-failed = VIRHE
check-not-run = kesken
check-cause = Kirjastoa ei voi käyttää: { $cause }.
check-output = Se tulosti:
check-family = Perhe { $id }, { $title }, esimerkkinä:
families-title = Perheet
families-text = Perhe tekee ruudun mistä tahansa luvuista. Valitse uuden pelin valikosta "Keksi ruutu", tai kirjoita sääntötiedostoon when = "{ $term }".

## Players

name-default = Pelaaja { $number }
name-empty = Nimi ei voi olla tyhjä.
name-taken = Kahden pelaajan nimi on { $name }. Anna toiselle eri nimi.
player-unknown = Kenenkään nimi ei ole "{ $name }". Pelaajat ovat { $players }.
name-too-long = "{ $name }" on liian pitkä. Nimessä saa olla enintään { $most } kirjainta, ja leveä merkki lasketaan kahdeksi.
name-control = Nimessä "{ $name }" on ohjausmerkki. Jätä se pois.
too-many-players = { $count } pelaajaa ylittää rajan { $most }. Nosta rajaa Asetukset-valikossa, tai arvoa players osassa [limits] tiedostossa { $file }
computer-misspelt = "{ $entry }" ei kelpaa. Tietokonepelaaja kirjoitetaan computer:expert.
level-unknown = Tietokoneella ei ole tasoa "{ $name }". Tasot ovat: { $levels }.

## Stored games

cannot-save = Peliä ei voi tallentaa kansioon { $folder } ({ $reason }).
cannot-archive = Peli on tallennettu ja näkyy tuloksissa, mutta sitä ei voi siirtää kansioon { $folder } ({ $reason }).
unsaved-play-on = Voit pelata edelleen: tallennusta yritetään joka siirrolla.
unsaved = { $marks ->
        [0] Uusimmat siirrot ovat tallentamatta.
        [one] 1 merkintä on tallentamatta.
       *[other] { $marks } merkintää on tallentamatta.
    }
lost = { $marks ->
        [0] Viimeisimmät siirrot menetettiin.
        [one] Viimeisin merkintä menetettiin.
       *[other] Viimeisimmät { $marks } merkintää menetettiin.
    }
unsaved-try-again = Yritä tallentaa uudelleen
unsaved-leave = Poistu ja menetä tallentamaton
stored-later = { $file } on Nopan uudemmasta versiosta, eikä siihen kosketa. Päivitä ohjelma, niin voit avata sen.
stored-damaged = { $file } on vioittunut ({ $reason }), eikä siihen kosketa. Palauta se varmuuskopiosta tai siirrä se pois.
stored-no-rulebook = Joitakin pelejä ei voi avata, koska niiden sääntötiedosto puuttuu: { $file }. Kopioi kansio rulebooks/ koneelta, jolla ne pelattiin.
stored-bad-move = "{ $action }" vuorolla { $turn } ei ole sallittu siirto
stored-bad-players = sen pelaajat eivät kelpaa
stored-bad-rulebook = sen pistetaulukot tiedostossa { $file } puuttuvat tai ovat muuttuneet
date-months = tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta lokakuuta marraskuuta joulukuuta
date-in-words = { $day }. { $month } { $year }
date-today = tänään
date-yesterday = eilen
date-or = tai
date-unreadable = "{ $date }" ei ole kokonainen päivämäärä. Anna päivä, kuukausi ja vuosi, esimerkiksi 6.5.2024.
date-no-such-day = Päivää "{ $date }" ei ole vuodesta { $year } alkaen. Kirjoita päivämäärä esimerkiksi näin: 6.5.2024.
date-ambiguous = "{ $date }" voi olla { $days }. Kirjoita kuukauden nimi, tai aloita vuodesta.
date-future = { $date } on vasta tulossa. Anna päivä, jona peli pelattiin.
game-unknown = Peliä "{ $game }" ei ole; noppa saves ja noppa history luettelevat pelit.
game-ambiguous = "{ $game }" sopii { $count } peliin, kuten { $games }. Kirjoita tunnusta pidemmälle.
game-in-use = Peli { $game } on auki toisessa ikkunassa. Jatka siellä tai sulje se ensin.
game-over-already = Peli { $game } on päättynyt tai poistettu.
game-finished-to-discard = Peli { $game } on päättynyt. Jos haluat poistaa sen tilastoista, lisää --finished.
game-not-finished = Peli { $game } on kesken, joten se ei ole tilastoissa. Jos haluat poistaa sen, jätä --finished pois.
game-discarded = Peli { $game } on poistettu tilastoista. Sen saa takaisin näin: noppa discard { $game } --undo
game-not-discarded = Peliä { $game } ei ole poistettu tilastoista. noppa history --discarded luettelee poistetut.
rename-unknown = Kukaan ihminen nimeltä "{ $name }" ei ole pelannut. noppa stats luettelee pelaajat.
rename-both-played = { $one } ja { $other } pelasivat molemmat pelissä { $game } ({ $date }), joten heitä ei voi yhdistää. Mikään ei muuttunut.
renamed-everywhere = { $games ->
        [0] Missään pelissä ei tarvinnut vaihtaa nimeä { $old } nimeksi { $new }.
        [one] { $old } on nyt { $new } yhdessä pelissä.
       *[other] { $old } on nyt { $new } { $games } pelissä.
    }
backup-written = { $games ->
        [one] Varmuuskopiossa on 1 peli, ja se on tiedostossa { $file }.
       *[other] Varmuuskopiossa on { $games } peliä, ja se on tiedostossa { $file }.
    }
backup-left-out = Se jätetään pois varmuuskopiosta.
backup-too-large = Tiedostoissasi on yli { $megabytes } Mt, mikä on varmuuskopion raja. Kopioi sen sijaan koko kansio.
backup-file-taken = { $file } on jo olemassa, eikä se ole varmuuskopio, jonka Noppa osaa lukea.
backup-has-other-games = { $file } on varmuuskopio, jossa on tältä koneelta puuttuvia pelejä tai siirtoja. noppa restore lisää ne.
backup-force = Anna toinen nimi, tai korvaa tiedosto lisäämällä --force.
restore-refused = Tiedostosta { $file } ei palautettu mitään. { $reason }
restore-no-file = Tiedostoa "{ $file }" ei ole. Tarkista sen nimi ja kansio.
restore-damaged = Se on vioittunut, tai se ei ole zip-tiedosto ({ $reason }). Kopioi se uudelleen, tai tee uusi varmuuskopio.
restore-wrong-size = sen sisältämä tiedosto ei ole ilmoitetun kokoinen
restore-wrong-name = sen sisältämällä tiedostolla on kaksi eri nimeä
restore-too-large = Purettuna se ylittää rajan, joka on yhteensä { $total } Mt tai { $each } Mt tiedostoa kohden. Käytä Nopan tekemää varmuuskopiota.
restore-outside = Sen sisältämä "{ $name }" on linkki tai osoittaa Nopan kansion ulkopuolelle. Käytä Nopan tekemää varmuuskopiota.
restore-not-a-backup = Se ei ole Nopan varmuuskopio: siinä on vain muita tiedostoja, kuten "{ $name }".
restore-others = { $count ->
        [one] "{ $name }" ei kuulu varmuuskopioon, ja se ohitetaan.
       *[other] { $count } tiedostoa, kuten "{ $name }", ei kuulu varmuuskopioon, ja ne ohitetaan.
    }
restore-later = Sen sisältämä peli { $file } on uudemmasta Nopan versiosta. Päivitä, ja yritä uudelleen.
restore-no-rulebook = Sen sisältämältä peliltä { $file } puuttuvat säännöt, jotka kuuluvat kansioon rulebooks/. Tee uusi varmuuskopio.
restore-bad-file = Sen sisältämä peli { $file } on vioittunut ({ $reason }). Tee uusi varmuuskopio.
restored-games = { $games ->
        [0] Varmuuskopiossa ei ole uusia pelejä.
        [one] Lisättiin 1 peli.
       *[other] Lisättiin { $games } peliä.
    }
restored-unfinished = Niistä { $games } on kesken ja odottaa päävalikossa.
restored-updated = { $games ->
        [one] Yksi peli sai varmuuskopiossa olevat muutokset.
       *[other] { $games } peliä sai varmuuskopiossa olevat muutokset.
    }
restored-rules = { $count ->
        [one] Lisättiin 1 sääntötiedosto.
       *[other] Lisättiin { $count } sääntötiedostoa.
    }
restored-settings = Sen asetukset tulevat voimaan seuraavalla käynnistyksellä.
left-saved = Peli on tallennettu. Näin jatkat sitä: noppa resume
left-unsaved = Peliä ei voitu tallentaa.

## Play

round = Kierros { $round }/{ $rounds }
roll = { $player }, heitto { $roll }/{ $rolls }
roll-with-saved = { $roll } ({ $saved } säästöstä)
roll-of-last-turn = { $roll } (viimeinen vuoro)
roll-served = { $roll } (kuin ensimmäinen)
roll-with-announced = { $roll }, ilmoitettu { $name }
announces = { $player } ilmoittaa: { $name }
keeps = { $player } pitää { $dice }
keeps-none = { $player } heittää kaikki uudelleen
marked = { $player } merkitsi: { $name } { $points }
marked-bonus = bonus { $points }
marked-joker = jokeri { $points }
marked-difference = erotus { $points }
marked-times = kertaa { $times }
marked-saved = säästössä { $count ->
        [one] 1 heitto
       *[other] { $count } heittoa
    }
undone-mark = Peruttu merkintä: { $player }, { $name }.
undone-announcement = Peruttu ilmoitus: { $player }, { $name }.
undone-dice = Perutut nopat: { $player }, { $dice }.
undone-throw = Peruttu viimeinen heitto: { $player }.
undone-turn = Peruttu: pelaajalle { $player } annettu vuoro.
turn-given = Seuraavaksi merkitsee { $player }.
nothing-to-undo = Peruttavaa siirtoa ei ole.
nothing-to-redo = Palautettavaa ei ole. Vain juuri perutun voi palauttaa.
redone = Peruttu on palautettu.
undone-join = Peruttu: viimeisen pelaajan liittyminen.
undone-leave = Peruttu: { $player } on taas mukana.
undone-return = Peruttu: { $player } ei palannut.
undone-end = Peruttu: peli jatkuu.
joined = { $count ->
        [0] { $player } tulee mukaan.
        [one] { $player } tulee mukaan ja pelaa ensin 1 vuoron.
       *[other] { $player } tulee mukaan ja pelaa ensin { $count } vuoroa.
    }
went = { $player } lähti pelistä. Pisteet jäävät näkyviin.
renamed = { $was } on nyt nimeltään { $player }.
name-left = { $player } (lähti)
game-over = Peli on päättynyt.
standing = { $place }. { $player }: { $total }
verdict = { $player } voittaa!
verdict-shared = Tasapeli: { $players } jakavat voiton!
verdict-early = Peli lopetettiin kesken, eikä se kelpaa ennätyksiin.
verdict-lot = Arpa ratkaisi tasapelin: { $players }.
verdict-roll = { $player } heitti ensimmäisellä heitolla { $dice }, ja se voittaa heti.
verdict-roll-untyped = { $player } voitti heti ensimmäisellä heitolla.
dice-not-a-face = "{ $character }" ei ole nopan silmäluku. Kirjoita lukuja 1-{ $sides }, esimerkiksi { $example }.
dice-ambiguous = { $face } voi olla yksi noppa tai kaksi. Erota nopat välilyönnein.
dice-too-many = Missään pelissä ei ole yli { $most } noppaa.
dice-wrong-number = Tässä pelissä on { $dice ->
        [one] 1 noppa. Anna vain sen silmäluku.
       *[other] { $dice } noppaa. Anna kaikkien silmäluvut.
    }
illegal-not-thrown = Pöydällä ei ole noppia. Heitä ne ja kirjoita silmäluvut.
illegal-no-rolls = Heittoja ei ole jäljellä. Merkitse ruutu.
illegal-no-such-roll = Seuraava heitto voi olla jokin heitoista { $first }-{ $last }. Anna jokin niistä.
illegal-only-roll = Seuraava heitto voi olla vain heitto { $roll }.
illegal-not-showing = Nopat ovat { $dice }, ja niistä puuttuu { $missing }.
illegal-too-few = Nopat ovat { $dice }, joten näitä on liian vähän: { $missing }.
illegal-keeps-all = Kaikkien noppien pitäminen ei ole siirto. Merkitse ruutu tai pidä vähemmän.
illegal-kept-missing = Pidit { $kept }, joten niiden on oltava mukana. Anna kaikki nopat tai peru.
illegal-not-open = { $name } on jo merkitty. Valitse vapaa ruutu.
illegal-order = Ruudut merkitään järjestyksessä, ja seuraava on { $boxes }.
illegal-fill-first = Nämä ruudut on täytettävä ensin: { $boxes }.
illegal-column-order = Sarake { $column } merkitään { $order }, ja seuraava ruutu on { $name }.
illegal-column-lists = Sarakkeella { $column } on oma järjestyksensä. Nyt voit merkitä vain nämä: { $boxes }.
illegal-announced = Ilmoitit ruudun { $name }, joten vuoron on päätyttävä siihen.
illegal-not-announced = { $name } ottaa myöhemmän heiton vain, jos se ilmoitettiin ensimmäisen jälkeen. Valitse muu ruutu.
illegal-not-to-announce = Ruutua { $name } ei ilmoiteta. Merkitse se, kun nopat sopivat.
illegal-announced-late = Ruudun voi ilmoittaa vain heti ensimmäisen heiton jälkeen.
illegal-must-announce = Jos haluat heittää uudelleen, ilmoita ensin ruutu, johon vuoro päättyy.
illegal-joker = Heitto on jokeri, ja sen saa merkitä vain näihin: { $boxes }.
illegal-points = Mikään heitto ei nyt anna ruutuun { $name } tulosta { $points }. Valitse toinen ruutu.
illegal-points-now = Säännöt eivät salli tällä vuorolla ruutuun { $name } tulosta { $points }. Kirjoita nopat, niin näet, mitä ne antavat.
illegal-points-between = Mikään heitto ei anna ruutuun { $name } tulosta { $points }. Lähimmät ovat { $low } ja { $high }.
illegal-points-beyond = Mikään heitto ei anna ruutuun { $name } tulosta { $points }. Lähin on { $nearest }.
illegal-no-such-joker = Mikään jokeri ei anna { $points } pistettä ruutuun { $name } tässä pöytäkirjassa. Tarkista ruutu, tai merkitse tavallinen heitto.
illegal-no-jokers = Näissä säännöissä ei ole jokeria, josta saa lisäpisteitä. Jätä jokerit pois.
illegal-too-many-jokers = Jokainen jokeri täyttää ruudun, joten niitä voi olla enintään { $most }.
illegal-jokers-need-points = Pelaajalla { $player } on jokerin lisäpisteitä, joten ruudussa { $name } on oltava pisteitä. Tarkista pisteet ja jokerien määrä.
illegal-card-full = { $player } on täyttänyt kaikki ruudut, eikä vuoroja ole jäljellä.
illegal-computer-turn = { $player } on tietokone, joka pelaa kaikki vuoronsa itse.
ask-joker = Oliko se jokeri, eli taas { $trigger }? Siitä saa { $extra } lisää.
ask-win = Tulivatko nämä nopat ensimmäisellä heitolla? Silloin { $name } voittaa pelin heti.
ask-win-served = Heitettiinkö tähän kaikki nopat kerralla? Silloin { $name } voittaa pelin heti.
answer-no-joker = Ei, tavallinen heitto
answer-joker = Kyllä, jokeri
answer-no-win = Ei, myöhemmällä heitolla
answer-win = Kyllä, ensimmäisellä
illegal-no-seat = Missään pelissä ei ole yli { $most } pelaajaa.
illegal-not-present = { $player } on jo lähtenyt.
illegal-last-to-leave = Ketään ei jäisi pelaamaan. Lopeta peli sen sijaan.
joker-free = Heitto on jokeri.
card-sum = Summa (raja { $threshold })
card-sum-at-least = Summa (vähintään { $threshold })
card-sum-all = Kaikki ruudut ({ $threshold })
card-sum-short = Raja { $threshold }
card-box-count = Osumia (raja { $threshold })
card-box-sum = Ruutujen summa
card-bonus = Bonus { $points }
card-jokers = Jokerit
card-difference = Erotus
card-saved-rolls = Säästöheitot
card-total = Yhteensä
card-match-points = Ottelupisteet
card-bonus-pace = { $bonus }, tahti
card-pace = Bonustahti
card-ahead = { $points } yli
card-behind = { $points } vajaa
card-on-pace = tahdissa
card-missed = ohi
die-kept = pito
terminal-too-small = Ikkuna on liian pieni. Suurenna sitä.
key-page = { $key }: sivu { $page }/{ $pages }

## Plain mode

plain-begin = Kirjoita keep ja pidettävät nopat, tai score ja ruutu. Lisää ohjeita: help.
plain-begin-real = Kirjoita dice ja silmäluvut, sitten score ja ruutu; tai points, ruutu ja pisteet. Lisää ohjeita: help.
plain-totals = Tilanne: { $totals }.
plain-total = Yhteensä { $total }.
plain-dice-wanted = { $player }, heitä ja kirjoita { $dice ->
        [one] silmäluku.
       *[other] kaikki { $dice } silmälukua.
    }
plain-offers = Näillä saa: { $offers }.
plain-no-offers = Näillä saa nollan ruutuihin: { $boxes }.
plain-only-misses = Nämä nopat eivät täytä yhtään vapaata ruutua. Ne voi merkitä näihin: { $offers }.
plain-marked = Merkitty: { $boxes }.
plain-open = Vapaana: { $boxes }.
plain-bonus-progress = Bonukseen on koossa { $sum }, ja tarvitaan { $threshold }.
plain-row-progress = Kohti bonusta ({ $name }): { $sum } / { $threshold }.
plain-bonus-unsure = Kohti bonusta: { $sum }, ja { $threshold } riittää. Vapaat ruudut voivat vielä vähentää pisteitä.
plain-box-sum = Ruutujen summa: { $sum }.
plain-pace-ahead = Se on { $points ->
        [one] { $points } pisteen
       *[other] { $points } pistettä
    } tasaista tahtia edellä.
plain-pace-behind = Se on { $points ->
        [one] { $points } pisteen
       *[other] { $points } pistettä
    } tasaisesta tahdista jäljessä.
plain-pace-even = Se on juuri tahdissa.
plain-bonus = Bonus: { $points }.
plain-jokers = Jokerit: { $points }.
plain-difference = Erotus: { $points }.
plain-may-announce = Ennen seuraavaa heittoa voit ilmoittaa ruudun komennolla announce.
plain-must-announce = Jos haluat heittää uudelleen, kirjoita ensin announce ja ruutu, johon vuoro päättyy.
plain-help-column = Ruudun kanssa annetaan sen sarake, esimerkiksi: score { $column } { $row }. Toisen voi jättää pois, jos vain yksi ruutu sopii.
plain-help-announce = announce kuutoset: lupaa ensimmäisen heiton jälkeen päättää vuoro ilmoitettavaan ruutuun.
plain-saved-rolls = Säästöheitot: { $count }.
plain-insist = Anna sama komento uudelleen, jos teet siirron silti, tai kirjoita hint.
plain-try-saving = Kirjoita save yrittääksesi uudelleen, tai leave, jos tallentamaton saa kadota.
plain-help-dice = dice 62636: kaikki pöydän nopat heiton jälkeen. Vuoron viimeinen heitto riittää.
plain-help-points =
    points kuutoset 18: merkitse ruutu kirjoittamatta noppia. Anna pisteet niin kuin ne näkyvät pöytäkirjassa.
    turn Bo: seuraavaksi merkitsee Bo, vuorosta riippumatta.
    correct Ann 3 points kuutoset 24: korjaa, mitä Ann merkitsi kierroksella 3.
    correct Ann 3 player Bo: sen vuoron pelasi Bo. correct Ann 3 erase: sitä ei pelannut kukaan.
plain-help-joker = points sattuma 20 joker: nopat olivat jokeri, joten siitä saa lisäpisteet.
plain-help-roll = Tässä pelissä heiton numerolla on väliä. Jos kirjoitat vain viimeisen heiton, kerro monesko se on: dice 62636 roll 3
plain-help-served = Kaikkien noppien heitto lasketaan ensimmäiseksi. Kerro se sanalla served, esimerkiksi: dice 62636 roll 3 served
plain-which-roll = Kirjoita luku väliltä { $first }-{ $last }, tai palaa kirjoittamalla undo.
plain-if-served = Jos heitit kaikki nopat, lisää served, esimerkiksi: { $last } served
plain-yes-or-no = Kirjoita yes (kyllä) tai no (ei), tai palaa kirjoittamalla undo.
plain-help =
    keep 6 6 6: pidä nämä ja heitä muut. Pelkkä keep heittää kaikki.
    reroll 2 3: heitä nämä uudelleen.
    score kuutoset: merkitse ruutu. Nimen alku riittää.
    card: kaikkien pöytäkirjat.
    rules: pelin ja ruutujen säännöt.
    hint: parhaat siirrot. hint win: ne, joilla voitto on todennäköisin.
    chances: kaikkien voittomahdollisuudet.
    undo: peru viimeinen siirto.
    quit: poistu. Peli tallentuu.
plain-help-table =
    redo: palauta peruttu.
    join Cy, leave Cy, rename Cy Cyrus: joku tulee, lähtee tai vaihtaa nimeä.
    end: lopeta peli tähän tilanteeseen.
command-unknown = "{ $command }" ei ole komento; help luettelee ne.
command-alone = Komennon { $command } perään ei kirjoiteta mitään.
command-reroll-what = Kerro, mitkä nopat heitetään, esimerkiksi: reroll 2 3
command-hint-what = Kirjoita hint, hint points tai hint win.
command-score-what = Kerro, mikä ruutu merkitään, esimerkiksi: score sattuma
command-points-what = Kerro ruutu ja sitten sen pisteet, esimerkiksi: points kuutoset 18
command-who = Kerro kuka, esimerkiksi: { $command } Ann
command-rename-what = Kerro vanha ja sitten uusi nimi, esimerkiksi: rename Ann Anna
command-correct-what = Kerro pelaaja, kierros ja oikea merkintä, esimerkiksi: correct Ann 3 points kuutoset 24, tai: correct Ann 3 dice 66662 score kuutoset, tai: correct Ann 3 player Bo
command-announce-what = Kerro, mikä ruutu ilmoitetaan, esimerkiksi: announce kuutoset
command-roll-what = Kerro sanan roll jälkeen, monesko heitto se on, esimerkiksi: dice 62636 roll 3
command-not-served = Näissä säännöissä kaikkien noppien heittoa ei lasketa ensimmäiseksi. Jätä served pois.
command-dice-not-real = Tässä pelissä Noppa heittää. Jos haluat heittää itse, aloita peli valitsimella --real-dice.
line-too-long = Rivi on pidempi kuin { $most } tavua.
line-not-utf8 = Rivi ei ole UTF-8-tekstiä. Jos se tulee tiedostosta, tallenna tiedosto UTF-8-koodattuna.

## The coach

move-keep = Pidä { $dice }
move-throw-all = Heitä kaikki
move-mark = Merkitse { $name }
move-mark-for = Merkitse { $name }, { $points } p
move-announce = Ilmoita { $name }
why-needs = Jos heität { $dice }, { $count ->
        [one] tulee
       *[other] tulee
    } { $name } ({ $odds }).
why-needs-for-points = Jos heität { $dice }, ruutuun { $name } { $count ->
        [one] tulee
       *[other] tulee
    } ainakin { $points } pistettä ({ $odds }).
why-certain-box = Silloin saat ruutuun { $name } keskimäärin { $points } pistettä.
why-likely-box = Silloin saat { $chance } todennäköisyydellä pisteitä ruutuun { $name }, keskimäärin { $points }.
why-ends-in-zero = Vuorosta tulee 0 pistettä heitosta riippumatta, todennäköisimmin ruutuun { $name }.
why-fallback = Jos ei onnistu, ruutu on luultavasti { $name }.
why-fallback-zero = Jos ei onnistu, { $name } saa luultavasti nollan.
why-only-move = Säännöt eivät salli muuta.
why-best-chance = Se uhraa pisteitä paremman mahdollisuuden hyväksi.
why-award = Samalla saat: { $awards }.
why-stop = Uusi heitto hukkaisi keskimäärin { $points } pistettä.
why-stop-even = Uudesta heitosta ei keskimäärin olisi hyötyä.
why-helps-bonus = { $name } antaisi nyt { $points }, mutta silloin { $bonus } tulisi vain { $before } varmuudella eikä { $after }.
why-saves-box = { $name } antaisi nyt { $points }, mutta sen säästäminen on keskimäärin { $cost } pistettä parempi.
why-saves-box-zero = Muut ruudut kannattaa säästää. { $name } antaisi nyt { $points }, mutta se hukkaisi keskimäärin { $cost } pistettä.
why-saves-box-even = { $name } antaisi nyt { $points }, mutta sen säästäminen on vähintään yhtä hyvä.
why-cheapest-zero = Nopat eivät käy mihinkään sallittuun ruutuun, ja tästä on halvinta luopua.
why-most-points = Mikään muu ruutu ei anna näistä nopista enempää.
die-name = { $face ->
        [1] ykkösen
        [2] kakkosen
        [3] kolmosen
        [4] nelosen
        [5] viitosen
        [6] kuutosen
       *[other] silmäluvun { $face }
    }
dice-name = { $face ->
        [1] ykköstä
        [2] kakkosta
        [3] kolmosta
        [4] nelosta
        [5] viitosta
        [6] kuutosta
       *[other] kertaa { $face }
    }
dice-one = { $face ->
       *[other] { $dice }
    }
dice-one-more = vielä { $dice }
dice-several = { $count ->
        [2] kaksi
        [3] kolme
       *[other] neljä
    } { $dice }
dice-several-more = vielä { $count ->
        [2] kaksi
        [3] kolme
       *[other] neljä
    } { $dice }
list-and = { $first } ja { $next }
dice-or = { $first } tai { $next }
dice-or-else = { $first }, tai { $next }
odds-one-in = 1/{ $throws }
odds-next-throw = { $odds } seuraavalla heitolla
outlook-exact = Parhaalla pelillä saat loppupelistä keskimäärin { $points } pistettä.
outlook-estimate = Parhaalla pelillä saat loppupelistä arviolta { $points } pistettä.
hint-other-move = Tai: { $name }.
hint-loses-points = Se hukkaa keskimäärin { $points } pistettä.
hint-loses-nothing = Se ei hukkaa pisteitä.
hint-legend = Pistetappio: keskimäärin parhaaseen nähden.
hint-legend-win = Voitto: todennäköisyys.
hint-legend-record = Ennätys: todennäköisyys.
hint-legend-estimate = ~ on noin.
hint-own-move = oma
hint-hurried = Noppa laskee vielä ja näyttää kohta tarkemmat luvut.
aim-settled = { $name }, keskimäärin { $points } pistettä
hint-bonus = Tällä siirrolla { $name } tulee { $chance } varmuudella.
bonus-at = Bonus rajalla { $threshold }
bonus-for = Bonus ({ $name })
hint-for-points = "{ $name }" antaa eniten pisteitä, mutta sillä voiton todennäköisyys on vain { $chance }.
hint-for-points-target = "{ $name }" antaa eniten pisteitä, mutta tarvittavat { $need } tulevat sillä vain { $chance } varmuudella.
hint-loses = "{ $name }" antaa eniten pisteitä, mutta häviää varmasti.
hint-falls-short = "{ $name }" antaa eniten pisteitä, mutta ei voi riittää tavoitteeseen.
hint-for-chance = Parhaan mahdollisuuden, { $chance }, antaa "{ $name }".
chance-of-winning = Voiton todennäköisyys
chance-of-points = Todennäköisyys saada vielä { $need } pistettä
chance-of-record = Ennätyksen todennäköisyys, kun { $need } pistettä puuttuu
chance-exact = { $name }: { $chance }.
chance-estimate = { $name } (arvio): { $chance }.
no-race = Todennäköisyyksiä ei ole ilman vastustajaa tai rikottavaa ennätystä.
move-made = { $name }, pelattu
tutor-exact = Opettaja: "{ $name }" häviää parhaalle siirrolle { $cost } pistettä.
tutor-estimate = Opettaja: "{ $name }" häviää parhaalle siirrolle arviolta { $cost } pistettä.
tutor-chance-exact = Opettaja: "{ $name }" vie mahdollisuuksistasi { $chance }.
tutor-chance-estimate = Opettaja: "{ $name }" vie mahdollisuuksistasi arviolta { $chance }.
tutor-hopeless = Opettaja: "{ $name }" vie viimeisen mahdollisuutesi.
progress-solving = Ratkaistaan
progress-learning = Noppa tutkii näitä sääntöjä
progress-chances = Lasketaan todennäköisyyksiä
progress-thinking = Mietitään
progress-files = Käydään pelejä läpi
progress-reviewing = Käydään läpi
solver-failed = Ratkaisija kaatui, joten peli jatkuu arvioiden varassa.
progress-simulating = Pelataan
progress-wait = { $work }. Odota hetki.
solved = { $rules }: parhaalla pelillä saa keskimäärin { $points } pistettä.
solved-need = { $rules }: paras todennäköisyys saada vähintään { $need } pistettä on { $chance }.
solved-duel = { $rules }: kun kaksi pelaa voitosta, aloittaja voittaa todennäköisyydellä { $chance }. Tasapeli lasketaan puolikkaaksi.
over-budget = Tarkka ratkaisu vie noin { $megabytes } Mt ja { $seconds } s, ja raja on { $budget_megabytes } Mt ja { $budget_seconds } s. Nosta rajaa valitsimilla --max-memory ja --max-seconds tai Asetukset-valikossa. Vihjeet ja noppa advise antavat sillä välin arvion.
turn-over-budget = Tämän vuoron siirtojen vertailu vie noin { $megabytes } Mt ja { $seconds } s, ja raja on { $budget_megabytes } Mt ja { $budget_seconds } s. Nosta rajaa valitsimilla --max-memory ja --max-seconds tai Asetukset-valikossa.
out-of-reach = Tarkka ratkaisu on kaukana kotikoneen ulottumattomissa. Vihjeet, noppa advise ja noppa simulate käyttävät arviota, joka vaihtuu tarkaksi, kun ruutuja on jäljellä tarpeeksi vähän.
review-estimate = Luvut ovat arvioita.
review-revised = Suuren pelin lopussa arviot vaihtuvat tarkkoihin lukuihin. "Tarkennus" on tämä hyppäys, eikä sitä lasketa tuuriksi.
review-breakdown = Mistä summat syntyivät, pisteinä
review-sum = "Odotus" on virheettömän pelaajan keskimääräinen summa. Tuuri nostaa tai laskee sitä, virheet vähentävät siitä, ja jäljelle jää todellinen summa.
review-chance-lost = "Hukattu todenn." laskee yhteen, paljonko pelaajan siirrot pienensivät voiton todennäköisyyttä.
review-record-chance-lost = "Hukattu todenn." laskee yhteen, paljonko siirrot pienensivät oman ennätyksen todennäköisyyttä.
review-chances-estimate = Alkukierrosten todennäköisyydet ovat arvioita.
review-costliest = { $count ->
        [one] Ainoa virhe
       *[other] { $count } kalleinta virhettä
    }: { $players }
mistake-story = { $when }: { $player } sai nopat { $dice } ja { $did }.
mistake-round = Kierros { $round }
mistake-round-and-roll = Kierros { $round }, heitto { $roll }
mistake-round-and-served = Kierros { $round }, heitto { $roll } (kaikki nopat)
mistake-kept = piti { $dice }
mistake-threw-all = heitti kaikki uudelleen
mistake-marked = merkitsi { $points } ruutuun { $name }
mistake-announced = ilmoitti ruudun { $name }
review-luck-good = { $player } oli onnekas: nopat antoivat { $points } pistettä keskimääräistä enemmän.
review-luck-bad = { $player } oli epäonninen: nopat antoivat { $points } pistettä keskimääräistä vähemmän.
review-luck-ordinary = { $player } pelasi tavallisella tuurilla.
review-own-move = pelattu
review-flawless-as-known = { $player }: tiedossa olevat valinnat ({ $count }) olivat oikeita. Muita ei voi arvioida.
review-real-dice = Oikeilla nopilla Noppa voi arvioida vain kirjoitetut heitot. Muiden vaikutus lasketaan tuuriksi.
review-flawless = { $player } ei tehnyt virheitä.
review-unjudged = { $player }: noppia ei tiedetä, joten valintoja ei voi arvioida.
review-worst = Virheet pahimmasta alkaen: { $player }
review-grades = Vähän maksava siirto on lipsahdus, pahempi on virhe ja pahin karkea virhe.
review-missed-chances = Siirrot, jotka olivat pisteille parhaita mutta eivät voitolle: { $player }
review-chance-course = Voiton todennäköisyys kierros kierrokselta
review-record-course = Ennätyksen todennäköisyys kierros kierrokselta
review-report = Kaaviot ja kaikki virheet
review-steps = Käy peli läpi siirto siirrolta
review-try-again = Yritä virhetilanteita uudelleen ({ $count })
review-move = Siirto { $number }/{ $count }
grade-best = "{ $name }" on paras siirto.
grade-missed-chance = "{ $name }" on pisteiden kannalta oikein.
grade-as-good = "{ $name }" on yhtä hyvä kuin paras.
grade-slip = "{ $name }" on pieni lipsahdus.
grade-mistake = "{ $name }" on virhe.
grade-blunder = "{ $name }" on karkea virhe.
grade-name-slip = lipsahdus
grade-name-mistake = virhe
grade-name-blunder = karkea
verdict-gamble = Se uhraa { $points } pistettä paremman mahdollisuuden hyväksi.
verdict-chance = Voiton todennäköisyys laskee: ennen { $before }, nyt { $after }.
verdict-record-chance = Ennätyksen todennäköisyys laskee: ennen { $before }, nyt { $after }.
verdict-better = Parempi: { $advice }
verdict-likelier = Parempi mahdollisuus: { $advice }
kind-first-keep = pito 1. heiton jälkeen
kind-later-keep = myöhempi pito
kind-stopping = heittääkö vielä
kind-box = ruudun valinta
kind-announcing = ilmoittaminen
practice-title = Harjoittelu
practice-who = Kuka harjoittelee?
practice-from = Pelistä { $when }.
practice-fresh = Uusi tilanne.
practice-left = { $count ->
        [0] Tämä on viimeinen.
       *[other] Jäljellä vielä { $count }.
    }
practice-mistakes-left = { $count ->
        [0] Uusia tulee, kunnes lopetat.
       *[other] Virheitä jäljellä vielä { $count }.
    }
practice-for-points = Etsi pisteiden kannalta paras siirto.
practice-for-win = Etsi siirto, jolla voitto on todennäköisin.
practice-for-record = Etsi siirto, jolla saat todennäköisimmin ennätykseen puuttuvat { $need } pistettä.
practice-past = Oikeassa pelissä siirto oli: { $name }.
practice-tally = Oikein { $solved }/{ $tried }.
practice-help = Vastaa komennolla keep NOPAT, score RUUTU tai announce RUUTU, tai kirjoita skip tai quit.
practice-just-move = Tee ensin siirto. Sen jälkeen näet parhaat.
practice-nothing = Tässä ei ole mitään harjoiteltavaa.
practice-no-mistakes = Tässä pelissä ei ole virheitä, joita yrittää uudelleen.
practice-unknown-player = "{ $name }" ei ole pelannut siellä. Valitse näistä: { $players }.
practice-not-remembered = Tätä harjoittelua ei muisteta.
review-course = Loppusumma, jota kohti kukin oli menossa, kunkin kierroksen jälkeen
review-legend = Alin rivi laskee kierrokset, ja 0 on alku. { $legend }; * = viivat kohtaavat
odds-legend = "Heitolla" on todennäköisyys täyttää ruudun ehto yhdellä kaikkien noppien heitolla. "Vuorolla" on todennäköisyys ja "Keskipisteet" keskimääräinen tulos, kun koko vuoro pelataan vain sitä ruutua varten.
odds-adds = Paras peli antaa keskimäärin { $total } pistettä, ja "Lisää" kertoo, montako niistä menetettäisiin ilman ruutua.
odds-adds-estimate = Paras peli antaa keskimäärin noin { $total } pistettä, ja "Lisää" kertoo, montako niistä menetettäisiin ilman ruutua. Molemmat ovat arvioita, kunnes säännöt on ratkaistu: katso "Parhaan pelin tulos" tai noppa solve.
simulation-title = { $rules }: { $games ->
        [one] 1 peli
       *[other] { $games } peliä
    }, siemenluku { $seed }
simulation-estimate = Säännöt ovat liian laajat tarkasti ratkaistaviksi, joten tietokoneet pelasivat arvion varassa.
simulation-totals = Loppusummat: { $player }

## Records

aid-real-dice = oikeat nopat
aid-undo = peruminen
aid-hints = vihjeet
note-winning-roll = { $player } voitti ensimmäisellä heitolla
note-early = lopetettu kesken
note-shared = jaettu voitto
note-discarded = poistettu tilastoista
remark-discarded = Tämä peli on poistettu tilastoista.
page-chart = Pisteet kierros kierrokselta
played-with = Käytössä: { $aids }.
stats-title = { $rules }: { $games ->
        [one] 1 peli
       *[other] { $games } peliä
    }
stats-with-hints = { $player }, vihjeillä
stats-points-lost = Virheisiin hukatut pisteet pelissä
stats-legend = "Parhaita siirtoja" kertoo, kuinka usein pelaaja löysi parhaan siirron. "Kallein valinta" kertoo, millaisiin valintoihin häneltä kuluu pelissä eniten pisteitä.
stats-legend-trend = "Kehitys" näyttää pylvään kustakin viime pelistä, vanhin ensin.
stats-costliest = { $kind }, { $points } pistettä
stats-not-reviewed = Hukattujen pisteiden laskeminen kestää näillä säännöillä hetken. Valitse tilastoista "Käy läpi kaikkien sääntöjen pelit", tai aja noppa stats --review.
league-title = Sarjataulukko peleistä, joissa oli vähintään kaksi pelaajaa
league-pairs = Keskinäiset pelit: montako kertaa pelaajan tulos oli vastustajaa parempi
league-empty = Missään näistä peleistä ei ollut kahta pelaajaa, joten sarjataulukkoa ei ole.
stats-unknown-player = Kukaan nimeltä "{ $name }" ei ole pelannut näissä peleissä.
player-summary = { $games ->
        [one] { $player } on pelannut yhden pelin.
       *[other] { $player } on pelannut { $games } peliä.
    } Muita vastaan: pelejä { $contests }, voittoja { $wins }.
player-rules = { $rules }: { $cards ->
        [one] 1 täysi pöytäkirja
       *[other] { $cards } täyttä pöytäkirjaa
    }
player-mean = Tulosten keskiarvo: { $mean }
player-best = Paras peli: { $total } ({ $date })
player-worst = Huonoin peli: { $total } ({ $date })
player-bonus = { $bonus }: saatu { $earned }/{ $cards } pelissä ({ $share })
player-chart = { $rules }: { $games ->
        [one] tulokset { $first } - { $last }
       *[other] tulokset { $first } - { $last }, { $games } peliä pistettä kohden
    }
player-boxes = { $rules }: pisteiden keskiarvo ruuduittain
period-all = Kaikki ajat
period-since = { $since } alkaen
period-until = { $until } asti
period-between = { $since } - { $until }
period-typed = Päivästä toiseen...
period-first-day = Kirjoita ensimmäinen mukaan laskettava päivä, esimerkiksi 1.5.2024.
period-last-day = Kirjoita viimeinen mukaan laskettava päivä. Pelkkä Enter antaa tämän päivän.
period-backward = Ajanjakso päättyy ennen kuin se alkaa. Tarkista päivämäärät.

## The headings of tables

column-aims = Todennäköiset ruudut
column-adds = Lisää
column-best = Paras
column-better = Parempi
column-bonus = Bonus
column-box = Ruutu
column-best-moves = Parhaita siirtoja
column-chance-lost = Hukattu todenn.
column-costliest = Kallein valinta
column-revised = Tarkennus
column-choices = Virheet
column-condition = Ehto
column-deviation = Hajonta
column-dice = Nopat
column-example = Esimerkki
column-family = Perhe
column-game = Peli
column-games = Pelejä
column-grade = Arvio
column-high-scores = Ennätykset
column-id = Tunnus
column-interval = 95 %:n väli
column-latest = Viimeisin
column-luck = Tuuri
column-made = Siirto
column-mean = Keskiarvo
column-mean-points = Keskipisteet
column-mean-throw = Ka. heitolla
column-move = Siirto
column-name = Nimi
column-notes = Huomiot
column-one-throw = Heitolla
column-one-turn = Vuorolla
column-played = Pelattu
column-player = Pelaaja
column-plugin = Liitännäinen
column-points = Pisteet
column-points-lost = Pistetappio
column-record = Ennätys
column-rolls-left = Heittoja jäljellä
column-roll = Heitto
column-round = Kierros
column-rule = Ehto ja pisteet
column-rules = Säännöt
column-samples = Esimerkkejä
column-start = Odotus
column-to-come = Pisteitä tulossa
column-to-win = Voitto
column-to-reach = Saa { $need }
column-total = Summa
column-totals = Summat
column-trend = Kehitys
column-wins = Voitot
column-win-share = Voitto-osuus
column-rival = Vastustaja
column-ahead = Edellä
column-behind = Jäljessä
column-level = Tasan
column-zero = Ohi

## The turn screen

news-order = Arvottu pelijärjestys: { $order }
news-order-listed = Pelijärjestys: { $order }
race-title = Pisteet yhteensä
race-latest = Viimeisimmät merkinnät
moment-roll = { $player } heitti: { $name }!
moment-one-throw = { $player }: { $name } yhdellä heitolla! Se on 1/{ $throws }.
moment-prize = Hienoa, { $player }: { $prize }!
marks = { $player } merkitsee: { $name }
computer-estimates = Tietokone tutkii vielä sääntöjä, joten se pelaa karkean arvion varassa.
status-typing = { $player }, kirjoita nopat tai valitse ruutu
status-typing-on = Yhä { $player }: kirjoita { $roll }. heiton nopat
status-points = { $player }, montako pistettä: { $name }?
status-which-roll = { $player }, monesko heitto?
status-question = { $player }, yksi kysymys
thinking = Mietitään...
hint-estimate = (Tämä on arvio.)
item-throw-all = Heitä kaikki uudelleen
item-throw-rest = { $count ->
        [one] Heitä viimeinen
       *[other] Heitä loput { $count }
    }
item-use-dice = Nämä ovat noppani
item-roll = { $roll }. heitto
item-roll-served = Heitto { $roll }, kaikki nopat
roll-wins = voittaa
roll-leaves = jää { $count }
item-insist = Tee se silti
item-think-again = Mieti uudelleen
item-throw-for-me = Heitä kerran puolestani
item-hint = Vihje
item-undo = Peru viimeinen siirto
item-redo = Palauta peruttu
item-company = Pelaajat ja lopetus...
item-strike = Viivaa yli: { $name }
item-points = { $points ->
        [one] Merkitse { $points } piste
       *[other] Merkitse { $points } pistettä
    }
item-box-and-points = Ruutu ja sen pisteet...
item-mark-first = Merkitse ensin edelliset
item-retype = Korjaa nopat...
item-edit-cards = Täytä tai korjaa ruutu...
item-rules = Tavoite ja säännöt
item-cards = Koko pöytäkirja
rivals-cards = Muiden pöytäkirjat
item-leave = Tallenna ja poistu
item-pick-box = Muu ruutu...
item-announce = Ilmoita ruutu...
item-pick-dice = Valitse pidettävät...
item-type-throw = Kirjoita uusi heitto...
item-add-die = Seuraava noppa: < { $face } >
item-erase-die = Poista viimeinen noppa
item-more = Valikko: säännöt, peru...
item-back = Takaisin peliin
prompt-typing = Paina ruudun kirjainta ja kirjoita pisteet, tai kirjoita viimeisen heiton nopat.
prompt-edit-cards = Korjaa virhe tai merkitse ohi vuoron painamalla #.
guide-edit-cards = Liiku pöytäkirjassa vapaasti: merkitse ohi vuoron tai korjaa virhe. Näppäin: #
prompt-which-roll = Monennellako heitolla tuli { $dice }? Tässä pelissä sillä on väliä.
prompt-which-last-roll = Monenteenko heittoon vuoro päättyi? Loput säästetään.
prompt-whose-dice = { $player } ei ole merkinnyt noppia { $dice }. Merkitse ne ensin, tai kerro, että tämä on saman vuoron uusi heitto.
prompt-paste = Liitetty teksti ei tee siirtoa.
prompt-dice-waited = Näiden noppien jälkeen on tapahtunut muuta. Merkitse ne ja korjaa vuoro sitten.
prompt-other-letter = Valitse ruutu kirjaimilla a-{ $last }, tai nuolilla ja Enterillä.
prompt-your-turn = Nyt on sinun vuorosi. Katso noppasi, ennen kuin painat taas Enteriä.
prompt-high-faces = Jokainen noppa on yksi näppäin: { $keys }.
prompt-more = Jokainen siirto tallentuu, joten voit poistua ja jatkaa myöhemmin.
prompt-announcing = Jos heität lisää ilmoitusruutuun, nimeä se nyt: ! ja ruudun kirjain.
prompt-fill-first = Ruudut, joilla on kirjain, täytetään ensin. Muut aukeavat niiden jälkeen.
prompt-announce = Saat heittää lisää, mutta vuoron päättää { $name }, vaikka nollana.
prompt-no-such-column = Kirjaimen jälkeen numero valitsee sarakkeen 1-{ $count }.
prompt-enough-dice = Noppia on jo { $dice }. Enter hyväksyy ne, askelpalautin poistaa yhden.
prompt-no-such-die = Missään nopassa ei ole silmälukua { $face }.
guide-keep = Pidä noppa kirjoittamalla sen silmäluku. Enter heittää kaikki muut.
guide-keep-more = Enter heittää nopat, joita et pidä. Askelpalautin vapauttaa pidetyn nopan.
guide-mark-now = Tai merkitse ruutu nyt: sulkeissa näkyy, mitä nämä nopat siinä antaisivat.
guide-mark = Enter merkitsee tämän ruudun ja päättää vuorosi. Kirjain valitsee toisen.
guide-must-mark = Heitot on käytetty. Enter merkitsee tämän ruudun. Parhaan näet painamalla ?
guide-mark-early = Enter päättää nyt vuorosi tähän ruutuun. Voisit myös vielä heittää.
guide-mark-award = Enter merkitsee tähän { $points }, ja samalla saat: { $awards }.
guide-mark-zero = Enter merkitsee tähän { $points }, ja ruutu on käytetty. Kirjain valitsee toisen ruudun.
guide-must-mark-zero = Pisteitä ei tule, joten merkitse { $points }. Enter: tähän. Kirjain: toiseen ruutuun.
guide-pointed-die = Enter pitää nuolen osoittaman nopan tai vapauttaa sen. Lopuksi paina Alas.
guide-other-box = Enterillä voit selata pöytäkirjan vapaita ruutuja ja merkitä jonkin niistä.
guide-choose-dice = Enterillä voit osoittaa pidettävät nopat nuolinäppäimillä.
guide-type-throw = Heitä uudelleen. Paina sitten Enter ja kirjoita kaikki pöydän nopat.
guide-retype = Enterillä voit muuttaa kirjoittamiasi noppia.
guide-menu = Enter avaa valikon, jossa ovat vihje, säännöt, peruminen ja poistuminen.
key-keep = { $keys }: pidä noppa
key-next-throw = { $keys }: kirjoita uusi heitto
key-type = { $keys }: nopat
key-for-face = { $key } on { $face }
key-roll = { $first }-{ $last }: mikä heitto
key-box = a-{ $last }: valitse ruutu
key-box-and-points = a-{ $last }: ruutu ja pisteet
key-points = 0-9: pisteet
key-points-next = Enter: pisteet
key-announce = !: ilmoita
key-rivals = Tab: muut
key-column = 1-{ $last }: sarake
key-arrows = Nuolet tai kirjain: muu ruutu
key-announces = Enter: ilmoita
key-hint = ?: vihje
key-undo = <: peru
key-edit-cards = #: korjaa
key-move = Nuolet: liiku
key-cell-menu = Enter: valikko
key-menu = Esc: valikko
key-back = Esc: takaisin
key-leave-lesson = Esc: lopeta
key-make-move = Enter: tee tämä siirto
key-mark = Enter: merkitse
key-other-box = Ylös, alas: muu ruutu
key-toggle = Enter: pidä tai vapauta
key-done = Alas: valmis
key-other-die = Vasen, oikea: muu noppa
key-erase = Askelpalautin: poista
key-choose = Ylös, alas: siirry; Enter: valitse
key-skip = Mikä tahansa näppäin nopeuttaa tietokonetta
key-leave = Esc: tallenna ja poistu
key-steps = Vasen, oikea: askel
key-mistakes = n: seuraava virhe
key-try-again = Enter: yritä
key-other-moves = Ylös, alas: muut siirrot
key-go-on = Enter: jatka
key-next-position = Enter: seuraava tilanne
end-rematch = Uusintaottelu
end-next-paper-card = Syötä toinen paperinen pöytäkirja...
end-review = Jälkipeli: tuuri ja virheet
end-page = Tallenna pöytäkirja verkkosivuksi...
end-page-saved = Tallennettu: { $file }. Avaa se selaimessa, jos haluat tulostaa sen.
end-best = { $player } teki ennätyksensä: { $total }! Entinen oli { $before }.
end-evening = Ilta, { $games } peliä
end-evening-so-far = Voitot: { $players }
end-evening-player = { $player } { $wins } ({ $points } p.)
end-leave = Poistu pöydästä
tie-title = Tasapeli: { $players }, kullakin { $total }
tie-question = Miten peli ratkaistaan?
tie-lot = Arvo voittaja
tie-share = Jaa voitto
pad-title = { $rules }: vapaa muokkaus
pad-paper-title = { $rules }, paperilta { $date }
pad-empty = { $player }, { $name }: kirjoita pisteet ja paina Enter. Yliviivattu on viiva.
pad-filled = { $player }, { $name }: kirjoita uudet pisteet. Enterillä voit siirtää tai poistaa.
pad-filled-jokers = { $player }, { $name }: kirjoita uudet pisteet. Enterillä voit muuttaa myös ylimääräisiä { $trigger }-heittoja.
pad-typed = { $player }, { $name }: Enter merkitsee { $points }.
pad-type-first = Kirjoita pisteet ennen Enteriä. Yliviivattu ruutu on viiva.
pad-waiting = { $player }, { $name }: pisteet odottavat ruutuja, jotka sääntöjen mukaan täytetään ensin.
pad-still-waiting = Säännöt eivät salli kaarisulkeissa olevia pisteitä tässä pöytäkirjassa. Korjaa ne.
pad-leave-waiting = Kaarisulkeissa olevat pisteet odottavat vielä muita ruutuja, eikä niitä ole tallennettu.
pad-leave-anyway = Poistu ilman niitä
pad-fill = Kirjoita pisteet...
pad-give-turn = Anna vuoro nyt pelaajalle { $player }, jotta nopat voi kirjoittaa
pad-change = Muuta pisteitä...
pad-dice = Kirjoita oikeat nopat...
pad-other-box = Siirrä toiseen ruutuun...
pad-hand-over = Siirrä pelaajalle { $player }
pad-swap = Vaihda päittäin: { $player }, jolla on tässä { $points }
pad-erase = Poista merkintä
pad-change-jokers = Muuta ylimääräisten { $trigger }-heittojen määrää...
pad-holds = Ruudussa on { $points }.
pad-marked = Merkitty kierroksella { $round }, pisteet { $points }.
pad-marked-dice = Merkitty kierroksella { $round } nopilla { $dice }, pisteet { $points }.
pad-jokers-title = Montako ylimääräistä { $trigger }-heittoa { $player } sai?
pad-jokers = Jokaisesta saa { $extra } pistettä. Pöytäkirjassa ne näkyvät rasteina tai bonuksena.
review-while-solving = Jälkipeli (avaa hetken päästä uudelleen, niin saat tarkemmat luvut)
box-for-points = { $name }, { $points } p
correct-gives = antaa { $points }
correct-own-box = merkintä on nyt tässä
correct-filled = täytetty kierroksella { $round }, { $points } p
correct-how-many = Montako pistettä kuuluu ruutuun { $name }?
correct-dice = Kirjoita oikeat nopat, tai pelkkä Enter, jos { $dice } on oikein.
correct-box = Mihin ruutuun { $dice } kuuluu?
correct-left-out = Ruutu puuttuu, jos säännöt kieltäisivät sen tai jonkin myöhemmän vuoron. Korjaa se vuoro ensin.
correct-also = muuttaa myös: { $marks }
undone-correction = Korjaus peruttu.
correct-impossible = Säännöt eivät sallisi sitä, tai sen jälkeen myöhempää vuoroa. Korjaa ensin myöhempi vuoro, tai peru.
correct-joker = Ruudun { $name } jokeri riippuu siitä merkinnästä. Poista ensin jokeri, ja merkitse se sitten uudelleen.
correct-other-has-box = { $player } on jo täyttänyt ruudun { $name }. Korjaa tai poista se merkintä ensin.
correct-not-in-game = { $player } ei ollut silloin pelissä. Poista merkintä, ja merkitse se uudelleen oikealle pelaajalle.
correct-box-used = { $name } merkittiin kierroksella { $round }, eikä se vuoro voi vaihtaa ruutua tämän kanssa. Korjaa se ensin.
correct-no-turn = { $player } ei ole merkinnyt mitään omilla nopilla kierroksella { $round }.
correct-no-dice = Siitä vuorosta tiedetään vain pisteet. Anna ruutu pisteineen, tai myös nopat.
correct-no-such-roll = Siinä vuorossa oli heitot 1-{ $last }. Anna jokin niistä.
correct-points = Mikä ruutu sen olisi pitänyt olla? Pisteet kysytään seuraavaksi.
correct-wins = Ensimmäisellä heitolla { $dice } olisi voittanut pelin. Peru sitä varten tähän vuoroon asti.
correct-points-win = Ensimmäisellä heitolla se olisi voittanut pelin. Peru sitä varten tähän vuoroon asti.
correct-rolls-used = Heitolla { $roll } kierros { $round } olisi käyttänyt heittoja, joita ei ollut säästössä. Korjaa se kierros ensin.
correct-rolls-in-use = Heitolla { $roll } meneillään oleva vuoro olisi käyttänyt heittoja, joita ei ollut säästössä. Peru se ensin.
corrected = Korjattu. { $mark }
corrected-player = Korjattu. { $name } { $points } kuuluu nyt pelaajalle { $player }
corrected-swap = Korjattu. { $one } ja { $other } vaihtoivat ruudun { $name } merkinnät
corrected-erased = Poistettu merkintä: { $player }, { $name }
corrected-jokers = Pelaajalla { $player } on { $count ->
        [one] 1 jokeri
       *[other] { $count } jokeria
    }
correct-unchanged = Mikään ei muuttunut.

## Menus

keys-select = Ylös ja alas siirtävät, Enter valitsee, Esc palaa
keys-filter = Ylös ja alas siirtävät, kirjoitus hakee ({ $count }). Enter valitsee, Esc palaa
keys-filtered = Haetaan: "{ $filter }". Askelpalautin pyyhkii
keys-tick = Väli rastii tai poistaa rastin, Enter hyväksyy, Esc palaa
keys-line = Enter hyväksyy, Esc palaa
keys-page = Enter tai alas: seuraava sivu. Ylös: edellinen. Esc palaa
keys-last-page = Ylös: edellinen sivu. Enter tai Esc palaa
keys-only-page = Enter tai Esc palaa
menu-back = Takaisin
menu-done = Valmis
menu-cancel = Ei, takaisin
menu-replace = Korvaa se
menu-sure = Oletko varma?
menu-working = Esc keskeyttää.
menu-busy = Hetkinen...
menu-warnings = Varoitukset
ask-number = Kirjoita luku väliltä { $least }-{ $most }. Pelkkä Enter säilyttää arvon { $present }.
ask-number-again = Se ei ole kokonaisluku väliltä { $least }-{ $most }.
ask-numbers-again = Kirjoita 1-{ $count } kokonaislukua väliltä { $least }-{ $most } välilyönnein eroteltuina.
ask-name = Kirjoita nimi. Pelkkä Enter antaa nimen "{ $name }".
ask-rules-name = Kirjoita säännöille nimi. Pelkkä Enter palaa takaisin.
ask-dice = Kirjoita nopat, esimerkiksi 6 2 6 3 6. Pelkkä Enter palaa takaisin.
ask-file = Kirjoita tiedoston nimi. Pelkkä Enter palaa takaisin.
ask-replace = { $file } on jo olemassa. Sen nykyinen sisältö katoaa.
ask-discard = Tämä peli katoaa lopullisesti: { $game }
ask-which-day = Mitä päivää tarkoitat?
ask-merge = Kaikki pelaajan { $old } pelit siirtyvät pelaajalle { $new }, eikä heitä voi enää erottaa.
ask-merge-yes = Yhdistä heidät
saved-in = Tallennettu: { $file }
main-about =
    Heitä nopat, pidä hyvät ja täytä pöytäkirjasi. Suurin summa voittaa.
    Jos peli on sinulle uusi, valitse "Näin pelataan".
main-continue = Jatka: { $game }
main-new = Uusi peli
main-computer = Uusi peli tietokonetta vastaan
main-real-dice = Pistelasku oikeille nopille
main-tutorial = Näin pelataan
main-saves = Keskeneräiset pelit ({ $count })
main-records = Tilastot ja harjoittelu
main-study = Säännöt ja todennäköisyydet
main-plugins = Liitännäiset
main-settings = Asetukset
main-quit = Lopeta
saves-continue = Jatka
saves-discard = Hylkää
lesson-intro =
    Sinulla on pöytäkirja, jossa on ruutuja, kuten Kuutoset ja Täyskäsi. Kustakin ruudusta saa pisteitä tietyillä nopilla.

    Vuorollasi saat heittää enintään kolmesti ja pitää heittojen välillä haluamasi nopat. Sitten merkitset yhden ruudun. Kun kaikki ruudut on täytetty, suurin summa voittaa.

    Tässä lyhyessä pelissä on viisi vuoroa, ja se kertoo, mitä painaa. Nopat on järjestetty opetusta varten, eikä peliä tallenneta. Esc lopettaa sen milloin tahansa.
lesson-begin = Aloita opastus
lesson-leave = Takaisin päävalikkoon
lesson-player = Pelaaja
lesson-keep = Tavoitteena on { $name }. Kirjoita { $keys }, niin pidät { $count ->
        [one] sen nopan
       *[other] ne nopat
    }.
lesson-keep-why = Jokainen kirjoittamasi numero pitää yhden nopan, jossa on se silmäluku. Pidetyt nopat jäävät pöytään, kun heität uudelleen.
lesson-let-go = Älä pidä näitä: { $dice }. Askelpalautin vapauttaa viimeksi pidetyn nopan.
lesson-throw-all = Mitään näistä nopista ei kannata pitää. Heitä kaikki uudelleen Enterillä.
lesson-throw-all-why = Mitään ei ole pakko pitää.
lesson-throw = Hyvä. Heitä muut nopat painamalla Enter. Heittoja on jäljellä { $count }.
lesson-mark = Paina { $key } ja sitten Enter, niin ruutuun { $name } tulee { $points } pistettä.
lesson-mark-why = Heittoja ei ole jäljellä, joten on merkittävä ruutu. Sulkeissa näkyy, mitä nämä nopat antaisivat kussakin. Ruudun voi käyttää vain kerran.
lesson-stop-why = Sait mitä halusit, eikä kaikkia kolmea heittoa tarvitse käyttää.
lesson-zero = Mikään ruutu ei anna pisteitä. Paina { $key } ja Enter, niin { $name } saa nollan.
lesson-zero-why = Joka vuorolla on täytettävä ruutu, vaikka nollalla. Kannattaa luopua ruudusta, joka on vaikein saada.
lesson-on-your-own = Pelaa tämä viimeinen vuoro itse. Jos et ole varma, saat vihjeen painamalla ?
lesson-bonus = Bonus: jos ruutujen { $boxes } summa on vähintään { $threshold }, saat { $points } lisäpistettä. { $pace } riittäisi juuri, ja bonusrivi näyttää, paljonko olet siitä yli tai vajaa.
lesson-bonus-later = Älä vielä välitä riveistä "Summa" ja "Bonus". Ne selitetään tämän vuoron jälkeen.
lesson-bonus-earned = Sait bonuksen! Ruutujen { $boxes } summa on { $sum } ja raja oli { $threshold }, joten sait { $points } lisäpistettä.
lesson-bonus-missed = Bonuksesta saa { $points } lisäpistettä, jos ruutujen { $boxes } summa on vähintään { $threshold }. Tällä kertaa se jää saamatta.
lesson-over = Siinä oli koko peli. Sait { $total } pistettä.
lesson-outro =
    Oikeassa pelissä on enemmän ruutuja, ja nopat heitetään sattumanvaraisesti. Joka vuorolla ? antaa vihjeen, < peruu viimeisen siirtosi ja Esc avaa valikon, jossa on säännöt.

    Yatzy on hyvä peli aloittaa.
lesson-unavailable = Opastus tarvitsee Nopan mukana tulevat liitännäiset. { $reason } Puuttuvat näet näin: noppa plugin list

setup-title = Uusi peli
setup-which-game = Mitä peliä pelataan?
choose-rules-text = Joka rivillä on peliperhe, peli ja se, mikä siinä on erityistä.
family-general = Yleinen
family-nordic = Pohjola
family-american = Amerikka
family-columns = Sarakkeet
family-other = Muut
family-own = Omat
setup-start = Aloita peli
paper-title = Vanha paperinen pöytäkirja
paper-start = Syötä pöytäkirja
paper-day-title = Milloin peli pelattiin?
paper-day = Kirjoita päivämäärä, esimerkiksi 14.7.1998. Jos tiedät vain kuukauden tai vuoden, anna sen ensimmäinen päivä.
setup-rules = Säännöt
setup-changed = { $name }, muutettu
setup-players = Pelaajat
setup-by-lot = { $players }; järjestys arvotaan
setup-tutor = Opettaja
tutor-text = Opettaja antaa miettiä uudelleen ennen kallista siirtoa. Valinta koskee myös myöhempiä pelejä.
tutor-off = Pois
tutor-on-chance = Varoittaa, kun todennäköisyys laskee yli { $percent } %-yksikköä
setup-coach = Valmentaja
coach-text = Valmentaja antaa vihjeitä ja käy pelisi läpi. Se voi tavoitella pisteitä tai voittoa, joka yksin pelatessa on uusi ennätys. Valinnat koskevat myös myöhempiä pelejä.
setting-aim = Tavoite
aim-points = Vihjeet tavoittelevat pisteitä
aim-win = Vihjeet tavoittelevat voittoa
setting-chances = Voiton todennäköisyydet
chances-shown = Näkyvät pelin aikana
chances-hidden = Eivät näy
coach-with-tutor = opettaja mukana
coach-with-chances = mahdollisuudet näkyvät
tutor-on = Varoittaa yli { $points } pisteen tappiosta
setup-dice = Noppia
setup-rolls = Heittoja
setup-combinations = Yhdistelmät
setup-box-count = { $count ->
        [one] 1 ruutu
       *[other] { $count } ruutua
    } pöytäkirjassa
setup-thrower = Nopat heittää
setup-thrower-program = ohjelma
setup-thrower-players = pelaaja itse, oikeilla nopilla
setup-invent = Keksi ruutu...
setup-inventions = Keksimäsi ruudut: { $names }...
setup-house-rules = Talon säännöt...
setup-study = Säännöt ja todennäköisyydet...
setup-save = Tallenna tai lähetä säännöt...
setup-mend-first = Näillä säännöillä ei voi pelata. Muuta niitä ensin:
setup-not-saved = Keksimääsi ei ole tallennettu: { $boxes }.
setup-not-playable = Näillä säännöillä ei voi pelata, joten viimeisimpiä muutoksiasi ei säilytetä.
setup-changes-not-saved = Olet muuttanut sääntöjä { $name } etkä ole tallentanut niitä. Toiset säännöt tulevat niiden tilalle.
setup-forget = Luovu muutoksista
setup-bring-boxes = Lisää se tähänkin pöytäkirjaan
setup-leave-boxes = Jätä se pois
setup-dropped = Nämä eivät sovi niille nopille ja jäivät pois: { $boxes }.
setup-fewer-dice = Kun sivuja on { $sides }, noppia voi olla enintään { $most }, joten niitä on nyt sen verran.
setup-bonus-dropped = Bonus poistui ruutujensa mukana.
setup-joker-dropped = Jokeri poistui ruutunsa mukana.
setup-difference-dropped = Erotus poistui ruutunsa mukana.
setup-after-dropped = Ruutu, joka odotti poistettua ruutua, antaa nyt pisteitä heti.
setup-wins-dropped = Voittava ensimmäinen heitto poistui ruutunsa mukana.
setup-order-dropped = Poistetut ruudut poistuivat myös järjestyksestä.
setup-fill-first-dropped = Yhtään ensin täytettävää ruutua ei ole jäljellä.
setup-needs-dice = Vain { $dice } nopalla: { $boxes }
setup-never-fits = Vain sallittua useammalla nopalla: { $boxes }
ticks-count = Näille nopille sopivia yhdistelmiä on { $count }, ja niistä on rastittu { $ticked }. Jokainen rastittu on ruutu pöytäkirjassa.
ticks-as-now = Aloita nykyisistä rasteista ({ $ticked })
ticks-all = Aloita kaikki rastittuina ({ $count })
ticks-none = Aloita ilman rasteja
ticks-text = Ylös ja alas liikkuvat luettelossa ja sen sivulta toiselle.
seating-text = Valitse pelaaja, jota haluat muuttaa tai siirtää.
seating-full = Asetusten mukaan pelissä saa olla { $most } pelaajaa.
seating-raise = Nosta rajaksi { $count }
seating-move-up = Siirrä yhtä paikkaa aiemmaksi
seating-starter = Kuka aloittaa
seating-by-lot = Koko järjestys arvotaan
seating-as-listed = { $player }, sitten listan mukaan
seating-tie = Tasapeli
seating-tie-lot = Kysy, arvotaanko vai jaetaanko voitto
seating-tie-shared = Voitto jaetaan
seating-computer = (tietokone)
seating-add-person = Lisää ihminen...
seating-add-computer = Lisää tietokone...
seating-name = Nimi
seating-your-name = Mikä on nimesi?
seating-other-name = Kuka muu pelaa?
seating-name-kept = Noppa muistaa sen. Seuraavassa näkymässä voit lisätä, poistaa ja nimetä pelaajia.
seating-rename = Vaihda nimi
seating-level = Vaihda taso
seating-make-computer = Vaihda tilalle tietokone
seating-make-person = Vaihda tilalle ihminen
seating-remove = Poista
company-text = Mukaan tuleva saa viimeisen paikan ja pelaa ensin jo pelatut kierrokset.
company-leave = Joku lähtee...
company-return = { $player } palaa
company-rename = Vaihda nimi...
company-end = Lopeta peli tähän...
company-end-text = Suurin pistemäärä voittaa nyt. Peli kirjataan, mutta se ei kelpaa ennätyksiin.
company-end-now = Lopeta nyt
level-easy = helppo: tekee paljon virheitä
level-medium = keskitaso: tekee joitakin virheitä
level-expert = taituri: tavoittelee pisteitä
level-champion = mestari: tavoittelee voittoa

house-title = Talon säännöt
house-none = ei ole
house-order = Ruutujen järjestys
house-order-by-column = sarakkeittain
house-order-text = Ilmoitettava ruutu ottaa myöhemmän heiton vain, jos nimeät sen ensimmäisen jälkeen.
house-order-next = Mikä ruutu tulee tässä listassa seuraavaksi? Ruutu, joka ei ole missään listassa, on vapaa.
house-order-new-list = Aloita uusi lista
house-fill-first = Ensin täytettävät ruudut
house-fill-first-boxes = Valitse ruudut, jotka on täytettävä ennen muita.
house-served = Kaikkien noppien heitto
house-served-yes = lasketaan ensimmäiseksi heitoksi
house-served-no = on tavallinen heitto
house-total = Tulokseen lasketaan
house-total-all = kaikki
house-total-bonuses = vain bonukset
house-unused-rolls = Käyttämättömät heitot
house-rolls-saved = säästyvät
house-rolls-lost = menetetään
house-wins = Voittava ykkösheitto
house-wins-box = Tähän ruutuun käyvä vuoron ensimmäinen heitto voittaa pelin heti.
house-no-box = Ei mikään
house-sides = Nopan sivut
house-counted = Laskettavat nopat
house-last-turn = Viimeisen vuoron heitot
house-columns = Sarakkeet
house-columns-text = Joka sarakkeessa on kaikki ruudut ja oma bonus. Vuorolla merkitään yksi ruutu yhdestä sarakkeesta.
house-column-add = Lisää sarake...
house-column-rolls = Heittoraja
house-column-rolls-text = Sen ruuduista saa 0, kun vuorolla on heitetty tätä useammin.
house-column-taken = Pöytäkirjassa on jo sarake { $name }. Kirjoita muu nimi.
house-difference-high = Kahdesta ruudusta saa vain niiden erotuksen. Minkä pitää olla suuri?
house-difference-low = Minkä ruudun pitää olla pieni?
house-difference-times = Minkä ruudun pisteillä erotus kerrotaan?
house-points = Muuta ruutua...
house-points-plugin = Tavalliseen tapaan: { $scoring }
house-points-fixed = Kiinteä pistemäärä
house-points-all = Kaikkien noppien summa
house-points-extra = Lisäpisteet päälle
house-points-by-roll = Jos pisteet riippuvat heitosta, kirjoita useita: 25 20 antaa ensimmäisellä heitolla 25 ja myöhemmin 20.
house-points-zero = Jonkin heiton pitää antaa enemmän kuin 0.
house-times = Kerroin
house-times-by-roll = Jos kerroin riippuu heitosta, kirjoita useita: 2 1 tuplaa vain ensimmäisen heiton.
house-minus = Aina vähennettävät pisteet
house-cases = Useita hintoja...
house-cases-text = Jokaisella hinnalla on oma ehtonsa. Ruutu antaa parhaan hinnan, jonka ehdon nopat täyttävät.
house-case-add = Lisää hinta...
house-case-condition = Millä nopilla tämän hinnan saa?
house-copies = Kopioita pöytäkirjassa
house-after = Odottaa ruutua
house-after-box = Se antaa 0, kunnes tässä ruudussa on pisteitä.
house-bonus = Bonus
house-bonus-another = Lisää toinen bonus...
house-bonus-boxes = Rastita bonukseen laskettavat ruudut. Ilman rasteja bonusta ei ole.
house-bonus-counts = Mitä bonus laskee
house-bonus-counts-points = Ruutujen pisteiden summan
house-bonus-counts-boxes = Kuinka monessa ruudussa on pisteitä
house-bonus-below = Mitä saamatta jäänyt bonus antaa
house-bonus-threshold = Summa, jolla bonuksen saa
house-bonus-box-count = Kuinka monessa ruudussa on oltava pisteitä
house-bonus-tiers = Portaittain kasvavalle bonukselle kirjoita useita: 63 71 78.
house-bonus-points = Bonuksen pisteet, kun summa on vähintään { $threshold }
house-joker = Jokeri
house-no-joker = Ei jokeria
house-joker-trigger = Tähän ruutuun käyvä heitto on jokeri, kun ruutu on täytetty.
house-joker-extra = Jokerin lisäpisteet, jos siinä ruudussa on pisteitä
house-joker-first = Rastita etusijalla olevat ruudut: jokeri on merkittävä niihin, jos se käy. Yleensä ykkösistä kuutosiin.
house-joker-full = Rastita ruudut, joista jokeri saa täydet pisteet, vaikka ei niihin käy. Yleensä täyskäsi ja suorat.
house-joker-forced = Pakotettu: etusijalla oleva ruutu on valittava
house-joker-free = Vapaa: minne vain, mutta ei täysin pistein, jos etusijan ruutu on vapaa
house-joker-struck = Jos siinä ruudussa on 0
house-joker-struck-yes = Nopat ovat silti jokeri, mutta ilman lisäpisteitä
house-joker-struck-no = Jokereita ei ole

invent-title = Keksi ruutu
invent-first = Mitä noppien pitää näyttää? Valitse laji; luvut valitaan sen jälkeen.
invent-and-what = Tähän asti: { $so_far }. Minkä muun pitää myös täyttyä?
invent-or-what = Tähän asti: { $so_far }. Mikä kelpaa sen sijaan?
invent-not-what = Tähän asti: { $so_far }. Mikä ei saa täyttyä?
invent-such-as = esim. { $example }
invent-existing = Valmis yhdistelmä...
invent-other-dice = Tätä ei voi heittää { $dice } nopalla.
invent-play-with = Pelaa { $dice } nopalla
invent-first-number = Valitse yksi. Vieressä on todennäköisyys vuorossa.
invent-next-number = Ota se sellaisenaan, tai valitse vielä yksi luku.
invent-type-numbers = Kirjoita luvut...
invent-ask-numbers = Kirjoita luvut. Pelkkä Enter palaa takaisin.
invent-numbers-are = Luvut: { $reason }.
invent-numbers-example = Esimerkiksi { $numbers } tarkoittaa: { $rule }.
invent-bad-numbers = Kirjoita 1-{ $count } kokonaislukua, kukin enintään { $most }.
invent-add = Lisää se pöytäkirjaan
invent-and = Ja lisäksi...
invent-or = Tai sitten...
invent-not = Mutta ei...
invent-take-back = Peru viimeinen osa
invent-own = Oma ruutu
invent-suggested = Todennäköisyyden perusteella sopisi { $points } pistettä.
invent-as-suggested = { $points }, todennäköisyyden mukaan
invent-bad-name = Nimessä saa olla enintään { $most } merkkiä, eikä ohjausmerkkejä.
invent-name-taken = Pöytäkirjassa on jo ruutu { $name }. Kirjoita toinen nimi.
invent-added = { $name } on pöytäkirjassa. Tallenna säännöt, niin se säilyy.
invent-yours = Keksimäsi ruudut
invent-yours-text = Valitse ruutu, jos haluat muuttaa sen nimeä, pisteitä tai ehtoa tai poistaa sen.
invent-change-title = Muuta ruutua
invent-keep-changes = Pidä muutokset
invent-delete = Poista tämä ruutu...
invent-delete-question = { $name } poistetaan pöytäkirjasta, eikä sitä voi rastia takaisin.
invent-deleted = { $name } on poistettu pöytäkirjasta. Tallennetuissa säännöissä se on, kunnes tallennat muutokset.
trial-sample = { $dice } antaa { $points }
trial-samples = Esimerkiksi: { $samples }.
trial-chance = Todennäköisyys on { $turn } siihen käytetyllä vuorolla ja { $throw } yhdellä heitolla.
trial-never-met = Mikään { $dice } nopan heitto ei täytä tätä.

keep-title = Tallenna säännöt
keep-in-place = Tallenna muutokset sääntöihin { $name }
keep-under-name = Tallenna nimellä...
keep-send = Tee tiedosto ystävälle lähetettäväksi...
keep-send-title = Tiedosto ystävälle
keep-back = Takaisin uuteen peliin
add-item = Lisää tiedosto, jonka sait...
add-title = Lisää tiedosto
add-done = Lisätty sääntöihisi
add-text = Tässä näkyvät tämän kansion ja Downloads-kansion jaetut pelit.
add-elsewhere = Kirjoita tiedoston nimi tai vedä se tähän...
own-item = Omat säännöt: muokkaa, nimeä uudelleen tai poista...
own-title = Omat säännöt
own-text = Valitse muokattavat, nimettävät tai poistettavat säännöt. Vieressä on tiedoston nimi.
own-edit = Muokkaa...
own-rename = Nimeä uudelleen...
own-delete = Poista...
own-delete-question = Säännöt { $name } poistetaan pysyvästi. Niillä pelatut pelit säilyvät.
own-delete-now = Poista
own-not-saved = Muutoksesi kohteeseen { $name } menetetään.

study-odds = Ruutujen todennäköisyydet
study-which-rules = Mitä peliä haluat tutkia?
study-solve = Parhaan pelin tulos
study-advise = Tilanteen paras siirto
study-target = Tietyn summan todennäköisyys
study-duel = Aloittajan mahdollisuus kaksinpelissä
study-practice = Harjoittele
study-stake = Mitä tavoitellaan?
stake-points = Mahdollisimman paljon pisteitä
stake-target = Tiettyä pistemäärää
stake-rival = Voittoa yhdestä vastustajasta
study-need = Montako pistettä tarvitaan?
study-rival-boxes = Vastustajan vapaat ruudut
study-own-total = Oma summasi tähän asti
study-rival-total = Vastustajan summa tähän asti
study-simulate = Anna tietokoneiden pelata
study-open-boxes = Vielä vapaat ruudut
study-bonus-progress = Bonukseen kertynyt summa
study-holds-zero = Siinä on 0
study-holds-points = Siinä on pisteitä
study-points = Montako pistettä siinä on?
study-bonus-impossible = Täytetyistä ruuduista voi kertyä bonukseen enintään { $most }.
study-announced = Ilmoitettu ruutu
study-served = Miten nämä nopat heitettiin?
study-some-kept = Osa pidettiin aiemmasta heitosta
study-all-thrown = Kaikki heitettiin kerralla
study-bonus-boxes = Kuinka monessa näistä ruuduista on pisteitä
study-how-many-players = Montako tietokonetta?

records-stats = Ennätykset
records-count = { $games ->
        [one] Tilastoissa on 1 peli.
       *[other] Tilastoissa on { $games } peliä.
    }
records-count-selected = Tällä ajanjaksolla ja näillä säännöillä mukana on { $games } peliä, kun kaikkiaan niitä on { $all }.
records-league = Sarjataulukko ja keskinäiset pelit
records-players = Pelaajat: omat sivut ja nimet
records-period = Ajanjakso
records-rules = Säännöt
records-all-rules = Kaikki säännöt
records-paper-card = Syötä vanha paperinen pöytäkirja...
records-discarded = Tilastoista poistetut pelit
records-discard = Poista tilastoista
records-discarded-text = Peliä ei enää lasketa mukaan. Se säilyy kohdassa "Tilastoista poistetut pelit", josta sen voi palauttaa.
records-bring-back = Palauta tilastoihin
records-brought-back-text = Peli on taas mukana tilastoissa.
records-player-games = { $games ->
        [one] 1 peli
       *[other] { $games } peliä
    }
records-player-page = Tulokset, ruudut ja kaavio
records-rename = Vaihda nimi kaikissa peleissä...
records-rename-text = Kirjoita pelaajan { $player } uusi nimi. Pelkkä Enter palaa takaisin.
records-merge = Yhdistä toiseen pelaajaan...
records-merge-text = Kuka on sama ihminen kuin { $player }? Valitsemasi nimi jää käyttöön.
records-transfer = Varmuuskopio, palautus ja vienti...
records-transfer-text = Varmuuskopio on yksi tiedosto, jossa ovat pelisi, sääntötiedostosi, harjoittelusi ja asetuksesi. Kun palautat sen toisella koneella, ne lisätään sinne. Mitään ei korvata.
records-backup = Tee varmuuskopio...
records-restore = Palauta varmuuskopio...
records-games = Pelatut pelit
records-practice = Harjoittele virheitäsi
records-reopen = Takaisin pöytään: korjaa, peru tai uusinta
records-points-lost = Käy läpi kaikkien sääntöjen pelit (kestää hetken)
records-export = Vie { $format }-muodossa
records-latest = Viimeiset { $count }. Aiemmat näet valitsemalla ajanjakson.
export-here = Tämän kansion tiedostoon { $file }
export-folder = Tämä kansio on { $folder }
export-elsewhere = Muuhun tiedostoon...
import-elsewhere = Muu tiedosto...

setting-language = Kieli
setting-symbols = Merkit
setting-auto = Järjestelmän mukaan
setting-pace = Tietokoneen tahti (millisekuntia)
setting-pace-text = Montako millisekuntia tietokoneen vuoron kukin vaihe näkyy.
setting-motion = Noppien liike (millisekuntia)
setting-motion-text = Montako millisekuntia heitetyt nopat pyörivät. 0 poistaa kaiken liikkeen.
setting-players = Pelaajia enintään
setting-dice = Noppia enintään
setting-rolls = Heittoja enintään
setting-limit-text = Raja koskee uusia pelejä. Tallennettuja voi yhä pelata.
setting-memory = Ratkaisijan muisti (Mt)
setting-seconds = Ratkaisijan aika (s)
setting-budget-text = Jos sääntöjen ratkaiseminen vaatisi enemmän, käytetään arviota.
setting-cache = Välimuisti (Mt)
setting-cache-text = Levytila hitaasti syntyneille ratkaisuille. 0 ei säilytä mitään.
setting-deadline = Liitännäisen aika (s)
setting-deadline-text = Liitännäinen ohitetaan, jos yksi vastaus kestää tätä kauemmin.
setting-advanced = Lisäasetukset
setting-file = Kaikki asetukset ovat tiedostossa { $file }

## The command line

no-terminal = Valikot tarvitsevat päätteen. Ilman sitä kokeile: noppa play --players Ann,Bo
no-finished-games = Yhtään peliä ei ole vielä pelattu loppuun.
no-selected-games = Tältä ajanjaksolta ei ole näillä säännöillä pelattuja pelejä.
no-discarded-games = Yhtään peliä ei ole poistettu tilastoista.
no-unfinished-games = Keskeneräisiä pelejä ei ole.
discarded = Hylätty: { $game }
discarded-undo = Sen saa takaisin näin: noppa discard { $id } --undo
brought-back = Palautettu tilastoihin: { $game }
jokers-usage = "{ $entry }" ei ole nimi ja luku. Anna kukin pelaaja kerran, esimerkiksi --jokers Ann=1,Bo=2
rules-hides-stock = Oma { $name } korvaa samannimiset valmiit säännöt. Nimeä tiedosto uudelleen, niin saat molemmat.
rules-list-hint = noppa rules NIMI selittää säännöt. Omat sääntösi kuuluvat kansioon { $folder }
rules-added = { $title } on nyt omissa säännöissäsi. Näin pelaat sitä: noppa play --rules { $name }
rules-added-before = Nämä säännöt ovat sinulla jo. Näin pelaat niillä: noppa play --rules { $name }
score-bad-line = Rivi { $line }: { $reason }
score-no-such-roll = --roll voi olla enintään { $most }, koska vuorossa ei ole enempää heittoja.
score-bad-lines = { $count ->
        [one] 1 rivi
       *[other] { $count } riviä
    } jäi pisteyttämättä.
out-of-memory = Tarkka ratkaisu vie noin { $megabytes } Mt, eikä järjestelmä anna niin paljon.
bad-vectors = NOPPA_VECTORS on jokin näistä: { $words }. Muuta se, tai jätä se tyhjäksi.
advise-rolls-left = --rolls-left voi olla enintään { $most }, koska nopat on jo heitetty kerran.
advise-roll = Kun heittoja on jäljellä näin monta, --roll voi olla { $first }-{ $last }.
advise-no-boxes = Ainakin yhden ruudun pitää olla vapaa.
advise-already-won = Ensimmäisenä heittona nämä nopat ovat jo voittaneet pelin. Jos heitto on myöhempi, anna pienempi --rolls-left.
advise-out-of-turn = Mikään peli ei päädy tähän: ruutua "{ $id }" ei voi täyttää, kun sitä edeltävä ruutu on vapaa.
advise-of-rival = Vastustaja: { $message }
advise-no-bonus = Näissä säännöissä ei ole bonusta. Jätä --bonus-progress pois.
advise-many-sums = Valitsimelle --bonus-progress annetaan yksi summa kutakin bonusta kohti, ja niitä on { $count }.
advise-sum-too-low = Täytetyt ruudut antavat bonukseen vähintään { $least }, joten summa ei voi olla { $sum }.
advise-bonus-impossible = Täytetyistä ruuduista voi kertyä bonukseen enintään { $most }. Luettele vapaat ruudut valitsimella --open.
advise-bonus-assumed = Täytettyjen ruutujen bonussummaksi oletetaan 0. Anna summa valitsimella --bonus-progress.
advise-zero-assumed = Ruudussa "{ $id }" oletetaan olevan 0. Jos siinä on pisteitä, mainitse se valitsimella --holds-points.
advise-points-assumed = Ruudussa "{ $id }" oletetaan olevan 0. Anna sen pisteet valitsimella --filled.
advise-filled-form = "{ $entry }" ei ole ruutu pisteineen. Kirjoita esimerkiksi --filled sixes=24.
advise-filled-points = Mikään heitto ei anna ruutuun "{ $id }" pistemäärää { $points }. Anna pöytäkirjassa olevat pisteet.
advise-announced = Ruutua "{ $id }" ei ole voitu ilmoittaa. Nimeä vapaa ilmoitettava ruutu.
advise-none-announced = Näillä vapailla ruuduilla myöhempi heitto vaatii ilmoituksen. Nimeä ruutu valitsimella --announced.
advise-box-open = { $flag } tarkoittaa, että "{ $id }" on täytetty. Luettele muut vapaat ruudut valitsimella --open.
advise-no-joker = Näissä säännöissä ei ole jokeria. Jätä --joker-pays pois.
simulate-person = "{ $name }" ei ole tietokone eikä botti. Anna pelaajiksi esimerkiksi computer:expert tai "bot:python3 my_bot.py". Botin komennossa ei voi olla pilkkua.
simulation-points-lost = Menetetyt pisteet kertovat, paljonko botin valinnat maksavat pelissä parhaaseen peliin verrattuna. Luku ei juuri riipu onnesta, joten se erottaa kaksi bottia nopeammin kuin keskiarvot.
bot-no-command = Botti tarvitsee komennon, esimerkiksi: --players "bot:python3 my_bot.py"
bot-only-simulated = Botti voi pelata vain komennossa noppa simulate. Anna tässä nimi tai tietokone, kuten computer:expert.
bot-open-quote = Botin komennossa "{ $command }" on lainausmerkki, jota ei ole suljettu. Sulje se. Komennossa ei myöskään voi olla pilkkua, koska pilkku erottaa pelaajat.
bot-cannot-start = { $name } ei käynnistynyt ohjelmalla "{ $program }": { $reason }. Komentoa ei aja komentotulkki, joten skripti tarvitsee tulkkinsa, esimerkiksi "bot:python3 my_bot.py".
bot-ended = { $name } lopetti ennen kuin pelit loppuivat. Botin on vastattava, kunnes sen syöte loppuu.
bot-silent = { $name } ei vastannut { $seconds ->
        [one] 1 sekunnissa
       *[other] { $seconds } sekunnissa
    }. Botin on päätettävä vastaus rivinvaihtoon ja tyhjennettävä puskurinsa. Jos se tarvitsee lisää aikaa, kasvata arvoa --bot-seconds.
bot-not-reading = { $name } ei lue, mitä Noppa lähettää. Botin on luettava syötteensä jokainen rivi.
bot-not-json = { $name } kirjoitti rivin, joka ei ole JSONia. Vastauksessa on oltava kaksinkertaiset lainausmerkit, esimerkiksi { $example }. Kaikki muu on kirjoitettava virhevirtaan.
bot-nonsense = { $name } kirjoitti rivin, joka ei ole siirto. Botti vastaa vain tapahtumaan "choose", esimerkiksi rivillä { $example }.
bot-illegal = { $name } teki siirron, joka ei ole sille lähetetyssä kentässä "moves". Sillä oli nopat { $dice } ja { $left ->
        [one] 1 heitto
       *[other] { $left } heittoa
    } jäljellä, ja se olisi voinut merkitä: { $boxes }.
bot-last-line = Sen viimeinen rivi oli: { $line }
bot-no-line = Se ei ollut kirjoittanut yhtään vastausta.
name-is-level = "{ $name }" tulkitaan ihmiseksi. Tietokoneen saat kirjoittamalla computer:{ $level }.
plugin-created = Yhdistelmäsi on tiedostossa { $file }.
plugin-next-checkout =
    Muokkaa sitä, ja käännä ja tarkista se; sen jälkeen se on pelissä:
    {"  "}cargo run --release -- plugin check { $folder }
plugin-next-alone =
    Muokkaa sitä, käännä ja tarkista se, kokeile sitä ja lisää se peliin:
    {"  "}noppa plugin check { $folder }
    {"  "}noppa --plugin { $folder }
    {"  "}noppa plugin add { $folder }
plugin-check-failed = { $file } ei läpäissyt tarkistusta.
plugin-id-in-use = Myös tiedostossa { $file } on { $ids }, ja vain toista voi käyttää.
plugin-runs-code = Tämä lataa koodia ja ajaa sen tietokoneellasi. Koodi tulee osoitteesta:
plugin-trust = Liitännäinen voi tehdä kaiken, minkä sinäkin. Jatka vain, jos luotat sen tekijään.
plugin-ask-line = Jatketaanko? Kirjoita kyllä tai ei.
plugin-ask-yes = kyllä
plugin-no-answer = Vastausta ei tullut, joten mitään ei asennettu. Lisää skriptissä valitsin --yes.
plugin-not-added = { $file } ei läpäissyt tarkistusta: { $cause }. Tekijä näkee lisää komennolla noppa plugin check.
plugin-added = Lisätty { $plugin }, tiedostossa { $file }
plugin-has-replaced = Se korvaa aiemman samannimisen liitännäisesi.
plugin-on-card = Yleispelin pöytäkirjassa tästä lähtien: { $ids }.
plugin-on-card-other-dice = Yleispelin pöytäkirjassa, kun noppia on muu määrä kuin { $dice }: { $ids }.
plugin-off-card = Pöytäkirjassa vain rastitettuna tai nimettynä: { $ids }.
plugin-stale = Peli käyttää yhä tiedostoa { $file }, joka eroaa tästä käännöksestä. Näin korvaat sen: noppa plugin add { $path }
plugin-removed = Poistettu { $name }. Näin palautat sen: noppa plugin restore { $name }
plugin-restored = { $name } on taas käytössä.
plugin-switched-off = { $id } on pois käytöstä. Näin otat sen taas käyttöön: noppa plugin restore { $id }
plugin-switched-on = { $id } on taas käytössä.
plugin-none-from-url = Mikään liitännäisistäsi ei tullut git-osoitteesta, joten päivitettävää ei ole.
plugin-up-to-date = { $plugin } on ajan tasalla.
plugin-updated = { $plugin } päivitettiin versioon { $version }.
plugin-updated-same-version = { $plugin } päivitettiin tekijän uusimpaan koodiin, jonka versionumero on sama.
plugin-stays = Sinulla on yhä { $plugin } ennallaan.
plugins-text = Jokainen pöytäkirjan ruutu tulee liitännäisestä. Valitse liitännäinen, niin näet sen ruudut ja voit kokeilla niitä. Omat liitännäisesi ovat kansiossa { $folder }
plugins-add = Lisää liitännäinen...
plugins-update-all = Päivitä git-osoitteista tulleet liitännäiset...
plugins-look-again = Katso kansioon uudelleen
plugins-is-removed = Poistettu
plugins-is-broken = Ei toimi: { $cause }
plugins-some-off = { $count } pois
plugins-add-title = Lisää liitännäinen
plugins-from-url = Git-osoitteesta...
plugins-from-url-text = tekijän antama osoite; vaatii gitin ja Rustin
plugins-from-file = Tiedostosta...
plugins-from-file-text = valmis liitännäinen, jonka pääte on { $ending }
plugins-from-folder = Kansiosta...
plugins-from-folder-text = liitännäisen lähdekoodi; vaatii Rustin
plugins-ask-url = Kirjoita tai liitä osoite, esimerkiksi https://example.org/ann/lucky-sevens
plugins-ask-folder = Kirjoita sen kansion polku, jossa liitännäisen Cargo.toml on, tai vedä kansio tähän.
plugins-install = Asenna se
plugins-update = Päivitä tämä liitännäinen...
plugins-update-title = Päivitä liitännäiset
plugins-update-now = Päivitä
plugins-update-stopped = Keskeytit päivityksen. Päivittämättä jäänyt liitännäinen on ennallaan.
plugins-tool-messages = Gitin ja cargon viimeiset viestit:
plugins-remove = Poista tämä liitännäinen (voit palauttaa sen)
plugins-restore = Palauta tämä liitännäinen
plugins-removed-text = Olet poistanut tämän liitännäisen, joten sen ruutuja ei ole uusissa peleissä.
plugins-now-removed = Poistit liitännäisen { $name }. Saat sen takaisin valitsemalla sen tästä luettelosta.
plugins-now-restored = { $name } on taas käytössä.
plugins-broken-text = Tämä liitännäinen ei toimi: { $cause }.
plugins-broken-remedy = Noppa pelaa ilman sitä. Pyydä tekijältä toimiva versio, tai poista se.
plugins-file = Tiedosto: { $file }
plugins-is-off = Pois käytöstä
plugins-is-family = ruutujen perhe, esimerkiksi: { $example }
plugins-try = Kokeile sitä nopilla...
plugins-switch-off = Ota se pois käytöstä
plugins-switch-on = Ota se käyttöön
plugins-off-text = Se on pois käytöstä. Yleispeli jättää sen pois, eikä sitä tarvitsevaa peliä voi aloittaa. Jo aloitetuissa peleissä se on yhä.
plugins-fits-no-dice = Se ei sovi millekään nopille, jotka asetuksesi sallivat.
plugins-odds-with = Kun noppia on { $dice }, nopassa sivuja { $sides } ja vuorossa heittoja { $rolls }:
plugins-ask-dice = Kirjoita noppien silmäluvut. Pelkkä Enter palaa takaisin.
plugins-other-dice = Sitä ei voi pelata tuolla määrällä noppia. Kirjoita näin monta: { $dice }.
plugins-gives = { $dice } antaa { $points ->
        [one] { $points } pisteen
       *[other] { $points } pistettä
    }.
plugins-not-met = { $dice } ei anna pisteitä.
