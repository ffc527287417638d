# Norwegian Bokmål. Model-written; see docs/languages.md.

language-name = Norsk bokmål
decimal-mark = ,
percent = { $number } %
warning = advarsel: { $message }
error = feil: { $message }
panicked = Noppa har en feil. Meld gjerne fra, med disse opplysningene: { $details }
did-you-mean = Mente du "{ $name }"?

## Files

no-home = Det finnes ingen hjemmemappe å lagre spill i. Sett NOPPA_HOME til en mappe du velger.
too-large = den er større enn grensen på { $kilobytes } kB
not-a-file = det er en mappe eller en enhet, ikke en fil
cannot-read = Kan ikke lese { $file }: { $reason }
cannot-write = Kan ikke skrive { $file }: { $reason }
file-encoding = linje { $line } er ikke UTF-8. Lagre filen på nytt med kodingen UTF-8.
file-too-large = Filen er større enn grensen på { $kilobytes } kB, tekster i anførselstegn unntatt. Gjør den kortere.
file-syntax = Dette er ikke gyldig TOML: { $reason }.
file-bare-word = Ord må stå i anførselstegn. Skriv "{ $word }".
file-more-faults = ...og { $count } til.
file-later-version = Filen er for en nyere versjon av Noppa. Oppgrader for å bruke den.
file-unknown-key = Nøkkelen "{ $key }" finnes ikke her.
file-known-keys = Nøklene er: { $keys }.
file-move-up = Flytt den over den første [overskriften].
file-repeated-heading = Overskriften [{ $name }] står to ganger. Slå dem sammen, eller skriv [[{ $name }]] hver gang om du vil ha flere.
file-repeated-key = Nøkkelen "{ $key }" står to ganger. Fjern den ene.
file-missing-key = Nøkkelen "{ $key }" mangler.
file-wants-table = "{ $key }" må være en tabell: en linje [{ $key }] med nøklene under.
file-wants-list = "{ $key }" må være en liste i hakeparenteser, som ["ones", "twos"].
file-list-length = "{ $key }" tar én verdi, eller en liste med 1 til { $most }.
file-wants-number = "{ $key }" må være et helt tall fra { $least } til { $most }.
file-wants-text = "{ $key }" trenger tekst i anførselstegn: 1 til { $most } tegn, og ingen kontrolltegn.
file-wants-word = "{ $key }" må være en av: { $words }.

## Faults in plugins

plugin-skipped = Hoppet over { $file }: { $cause }.
plugin-skipped-sides = Hoppet over { $file } for terninger med { $sides } sider: { $cause }.
plugin-remedy-remove = Slik fjerner du det: noppa plugin remove { $name }
plugin-remedy-delete = Slett filen for å fjerne det.
plugin-remedy-flag = Ta det ut av --plugin for å fjerne det.
plugin-clash = To tillegg har { $ids }: det i { $used } brukes, ikke det i { $ignored }.
defect-not-built = craten er ikke bygd som cdylib; kjør cargo build i kildemappen
defect-truncated = biblioteket er avkortet; kopier eller bygg det på nytt
defect-cannot-open = systemet kan ikke laste den ({ $reason }); kopier den på nytt, eller bygg den for denne maskinen
defect-not-plugin = det er et bibliotek, men ikke et Noppa-tillegg; kildekoden til et tillegg kaller export_combinations!
defect-incompatible = det er bygd for et uforenlig API ({ $version }); bygg det på nytt for dette spillet
defect-panicked = det fikk panikk ({ $message })
defect-stack = stakken rant over
defect-crashed = det krasjet ({ $how })
defect-segfault = minnesegmentfeil
defect-abort = avbrutt
defect-exited = det avsluttet med status { $status } før det hadde svart
defect-timed-out = det svarte ikke i tide, og går kanskje i løkke eller venter på inndata
defect-flood = det skriver ut uten stans
defect-memory = det bruker mer enn { $megabytes } MB minne
defect-garbled = svaret var uleselig
defect-replaced = filen er byttet ut etter at den ble lastet; prøv igjen
defect-count = det har { $count } kombinasjoner og familier, og kan ha 1 til { $most }
defect-id = id-en "{ $id }" er ikke 1 til { $most } små bokstaver og sifre, med én bindestrek mellom ordene
defect-repeated-id = det har id-en "{ $id }" to ganger
defect-example = EXAMPLE i "{ $id }" må være 1 til { $count } tall, ingen over { $most }, som new godtar
defect-no-english = "{ $id }" har ingen engelske tekster
defect-control = en tekst i "{ $id }" har et kontrolltegn
defect-text-length = en tekst i "{ $id }" er tom eller for lang (et navn har høyst { $name } tegn, de andre { $text })
defect-unsteady = svarene fra "{ $id }" endrer seg når det spørres igjen
defect-unsteady-roll = svaret fra "{ $id }" for { $roll } endrer seg når det spørres igjen
defect-points = "{ $id }" gir { $points } poeng for { $roll }, og kan gi 1 til { $most }, eller None
defect-zero = "{ $id }" gir 0 poeng for { $roll }; returner None når kravet ikke er oppfylt
defect-never-fits = "{ $id }" passer ikke til noe antall terninger
defect-never-met = ingen kast oppfyller "{ $id }"
defect-member = da det ble bedt om "{ $term }": { $cause }; finnes ikke et slikt medlem, så avvis tallene i new
defect-stopped-at = Det stoppet i "{ $id }", da terningene viste { $roll }. Kan den ikke spilles med så mange terninger, si det i metoden fits.
check-loads = lastes
check-api = API-versjon
check-ids = id-ene er gyldige og unike
check-texts = tekstene er rene og korte
check-answers = svarer på alle kast
check-time = svarer i tide
check-points = poengene er innenfor grensene
check-steady = samme svar to ganger
check-met = kan oppfylles og passer til et antall terninger
check-numbers = familiene godtar eller avviser uvanlige tall

## Managing plugins

plugin-unknown = Ingen tillegg i bruk heter "{ $name }"; noppa plugin list viser dem.
plugin-or-id-unknown = Ingen tillegg i bruk heter "{ $name }", og ingen har en kombinasjon med den id-en; noppa plugin list viser dem.
plugin-not-removed = Ingen fjernede tillegg eller avslåtte kombinasjoner heter "{ $name }"; noppa plugin list viser dem.
plugin-restore-taken = { $file } er i bruk under det navnet. Det fjernede blir liggende i { $removed }.
plugin-no-crate = { $folder } har ingen Cargo.toml for en crate. Oppgi et tilleggs bibliotek eller mappen til craten.
plugin-no-cdylib = { $folder } bygger ikke noe dynamisk bibliotek. Sett crate-type = ["cdylib"] under [lib] i Cargo.toml.
plugin-no-cargo = For å bygge et tillegg trengs cargo, som ikke ble funnet. Installer Rust fra https://rustup.rs, eller be forfatteren om et ferdig bygd bibliotek.
plugin-no-git = For å hente et tillegg trengs git, som ikke ble funnet. Installer det fra https://git-scm.com, og prøv igjen.
plugin-tool-failed = Kan ikke kjøre { $tool }: { $reason }
plugin-build-failed = { $folder } lar seg ikke bygge. Meldingene fra cargo forklarer hvorfor.
plugin-bad-url = "{ $url }" er ikke en git-adresse. En slik ser ut som https://example.org/ann/lucky-sevens eller git@example.org:ann/lucky-sevens.git.
plugin-no-such-path = Det finnes ingen fil eller mappe som heter "{ $path }". Mente du en git-adresse, så skriv hele, med https:// først.
plugin-clone-failed = git kunne ikke hente { $url }. Kontroller adressen. Hvis depotet krever passord, bruk en kommandolinje, der git kan spørre om det: noppa plugin add { $url }
plugin-repository-no-crate = { $url } har ingen Cargo.toml i den øverste mappen. Forfatteren må legge inn tilleggets crate der, på standardgrenen.
plugin-other-build = En annen Noppa installerer et tillegg akkurat nå. Prøv igjen når den er ferdig.
plugin-renamed = Forfatteren har endret navnet fra { $name } til { $new }. Fjern { $name }, og legg til { $url } på nytt.
plugin-not-from-url = { $name } kom ikke fra en git-adresse, så det kan ikke oppdateres. Erstatt det ved å legge til den nye versjonen med noppa plugin add.
plugin-step-clone = Henter { $url }...
plugin-step-build = Bygger tillegget. Første gang kan det ta et minutt eller to...
plugin-step-check = Sjekker tillegget...
plugin-stopped = Ingenting ble installert.
plugin-bad-name = "{ $name }" kan ikke være navn på et tillegg. Bruk høyst { $most } bokstaver a-z, sifre og bindestreker, med en bokstav først, for eksempel lucky-sevens.
plugin-name-reserved = "{ $name }" er navnet på selve API-et. Velg et annet.
plugin-name-device = Windows tillater ingen mappe som heter "{ $name }". Velg et annet navn.
plugin-folder-taken = { $folder } finnes allerede. Velg et annet navn.

## Rule sets

rules-unknown = Regelsettet "{ $name }" finnes ikke; noppa rules lister dem opp.
rules-no-file = Filen { $file } finnes ikke.
rules-name-taken = Navnet "{ $name }" er opptatt. Gi regelfilen et annet.
rules-own-name-taken = Det finnes allerede et regelsett som heter "{ $name }". Skriv et annet navn.
rules-bad-name = Et navn må ha en bokstav eller et siffer, og høyst { $most } tegn.
rules-except-needs-all = "except" hører bare sammen med combinations = "all". Fjern det.
rules-with-needs-all = "with" hører bare sammen med combinations = "all". Skriv det, eller sett rutene i en liste under combinations.
rules-bad-own-id = "{ $id }" kan ikke være en id. Bruk bokstavene a-z, sifre og bindestreker, og skriv andre ord i "name".
rules-bad-points = "points" må være et helt tall fra 1 til { $most }, "all-dice", eller en liste av slike etter kast, der noen kan være 0.
rules-key-beside-cases = En rute med "cases" kan ikke ha egen "{ $key }". Flytt "{ $key }" inn i hvert tilfelle.
rules-order-twice = "{ $id }" står i mer enn én liste i denne rekkefølgen. En rute kan bare stå i én, så fjern den fra de andre.
rules-bad-language = "{ $code }" er ikke en språkkode som en, fi eller nb.
rules-unknown-box = Ingen lastede tillegg har kombinasjonen "{ $id }".
rules-unknown-family = Ingen lastede tillegg har familien "{ $id }".
rules-plugin-missing = Mangler tillegget, så legg det til med noppa plugin add FIL, eller be om spillet slik noppa share skriver det.
rules-removed = "{ $id }" hører til tillegget { $name }, som du har fjernet. Hent det tilbake under Tillegg i menyene, eller med: noppa plugin restore { $name }
rules-switched-off = "{ $id }" er slått av. Slå den på under Tillegg i menyene, eller med: noppa plugin restore { $id }
rules-not-one-term = "{ $entry }" er mer enn én kombinasjon. Sett komma mellom feltene, og skriv et vilkår i en regelfil.
rules-member-id-long = Id-en til feltet "{ $entry }" ville fått mer enn { $most } tegn. Skriv feltet i en regelfil, der du kan velge id-en selv.
rules-family-as-box = Et medlem av en familie skrives {"{"} id = "min", when = "{ $example }" {"}"}.
rules-carried-dice = Disse reglene har med "{ $term }" bare for { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    } med { $sides } sider. Spill med slike, eller legg til tillegget.
rules-misfit = "{ $id }" passer ikke til { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    }; den passer til { $fits }.
rules-misfit-sides = "{ $id }" passer ikke til terninger med { $sides } sider; det nærmeste som passer, er { $needs }.
rules-too-many-dice = { $count } terninger er over grensen på { $most }. Øk den i menyen Innstillinger, eller som dice under [limits] i { $file }
rules-too-many-sides = Med { $sides } sider har et spill høyst { $most } terninger, ikke { $count }. Senk ett av tallene.
rules-too-many-rolls = { $count } kast er over grensen på { $most }. Øk den i menyen Innstillinger, eller som rolls under [limits] i { $file }
rules-no-boxes = Blokka er tom. Et spill trenger minst én kombinasjon.
rules-too-many-boxes = En blokk har høyst { $most } ruter, med alle kopier og kolonner. Fjern noen.
rules-repeated-box = "{ $id }" står to ganger. Fjern den ene.
rules-namesake = Ruten "{ $id }" heter også { $name }. Gi én av de to et annet navn.
rules-never-met = Ingen kast med { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    } oppfyller "{ $name }", så den gir alltid 0. Endre terningene eller kravet, eller ta den av blokka.
rules-box-points = "{ $id }" kan gi mer enn grensen på { $most } poeng. Senk poengene, ekstrapoengene eller faktoren.
rules-bonus-box = Bonusen teller { $count ->
        [one] ruten
       *[other] rutene
    } { $ids }, som ikke står på blokka.
rules-bonus-unreachable = Bonusen kan ikke nås: den krever { $threshold }, og rutene gir høyst { $most }.
rules-many-bonuses = En blokk har høyst { $most } bonuser. Fjern noen.
rules-bonus-tier-count = "threshold" og "points" må ha like mange tall: ett av hvert for hvert trinn.
rules-bonus-tiers = Hvert trinn i en bonus må ha høyere grense og flere poeng enn det forrige.
rules-bonus-no-boxes = Bonusen teller ingen ruter. Nevn noen i "combinations", eller fjern den.
rules-total-no-bonus = Bare bonusene teller i totalen i disse reglene, men det finnes ingen bonus. Legg til en, eller la rutene telle også.
rules-total-other-awards = Bare bonusene teller i totalen i disse reglene, så en joker eller en differanse kan ikke gi poeng. Fjern den, eller la alt telle.
rules-key-box = "{ $key }" nevner { $count ->
        [one] ruten
       *[other] rutene
    } { $ids }, som ikke står på blokka.
rules-needed-boxes = Reglene trenger { $ids }, som ikke står på blokka.
rules-waits-for-ever = "{ $id }" kan aldri gi poeng, siden "{ $other }" ikke kan få poeng før den. La den vente på en annen rute, eller på ingen.
rules-joker-box = Jokeren trenger { $count ->
        [one] ruten
       *[other] rutene
    } { $ids }, som ikke står på blokka.
rules-absent-remedy = Legg til det som mangler, eller spill regler som klarer seg uten.
rules-joker-order = En joker kan ikke spilles med kolonner, differanse, ruter som fylles først, eller annen rekkefølge enn fri. Fjern jokeren, eller dem.
rules-counted = "counted" er { $counted }, altså mer enn antallet terninger, { $dice }. Senk det, eller bruk flere terninger.
rules-difference-times = Her nevner "times" en rute, som "ones". Gi en kolonne "times" for å gange med et tall.
rules-difference-boxes = En differanse trenger to eller tre ulike ruter uten kopier. Velg andre.
rules-difference-minus = Rutene i en differanse kan ikke ha "minus". Fjern det fra dem.
rules-difference-never = Differansen kan aldri gi poeng: den høye ruten kan ikke slå den lave, eller en av rutene oppfylles aldri. Velg andre ruter.
rules-difference-points = Differansen kan gi { $most }, og grensen er { $limit }. Senk poengene i rutene.
rules-many-sums = Med så mange kolonner er bonusene flere enn en blokk kan holde styr på. Fjern en kolonne eller en bonus.
rules-joker-boxes = En joker kan ikke spilles med kopier, poeng etter kast, et minus eller en rute som venter på en annen. Fjern jokeren, eller dem.
rules-shape = { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    }, { $rolls } kast, { $boxes ->
        [one] 1 rute
       *[other] { $boxes } ruter
    }
rules-shape-sides = { $shape }, { $sides } sider
fits-none = ingen
scoring-fixed = { $points } poeng
scoring-all-dice = summen av alle terninger
scoring-extra = { $scoring }, pluss { $extra }
scoring-by-roll = { $scoring } på kast { $roll }, deretter { $later }
scoring-times = { $scoring }, ganger { $times }
scoring-all-times = { $scoring }; alt ganger { $times }
scoring-first-times = { $scoring }; alt ganger { $times } på første kast
scoring-minus = { $scoring }; { $minus } trekkes alltid fra
scoring-case = { $scoring } for "{ $condition }"
scoring-cases = det beste av ({ $cases })
scoring-after = { $scoring }, men 0 til det står poeng i { $other }
scoring-high = teller bare med det den slår { $other } med, så høyt er best
scoring-low = trekkes fra { $other }, så lavt er best, men ikke 0
order-free = i fri rekkefølge
order-fixed = ovenfra og ned
order-reverse = nedenfra og opp
order-announced = ved melding
order-lists = i sin egen rekkefølge
number-range = { $first } til { $last }
column-most-rolls = { $count ->
        [one] poeng bare på første kast
       *[other] poeng bare på de { $count } første kastene
    }
box-copies = { $name } ({ $copies } ganger)
bonus-tier = { $points } for summen { $threshold }
bonus-tier-boxes = { $points } for { $threshold ->
        [one] 1 rute
       *[other] { $threshold } ruter
    }
box-rule = { $condition }; gir { $scoring }
box-unknown = Blokka har ingen rute "{ $name }".
box-ambiguous = "{ $name }" kan være en av: { $boxes }. Skriv mer av navnet.
box-same-name = "{ $name }" kan være flere ruter. Skriv id-en til én av dem: { $ids }.
rules-unavailable = utilgjengelig: { $reason }
explain-sides = Hver terning har { $sides } sider.
explain-aim-title = Målet med spillet
explain-aim = Få høyest totalsum. Spillet har { $rounds ->
        [one] 1 runde
       *[other] { $rounds } runder
    }, og i hver runde fyller du én rute på blokka di.
explain-turn = Kast { $dice ->
        [one] terningen
       *[other] { $dice } terninger
    }{ $rolls ->
        [one] , én gang per tur.
       *[other] , behold dem du vil og kast resten på nytt, inntil { $rolls } kast i alt.
    }
explain-mark = Før deretter en ledig rute. Oppfyller ikke terningene kravet, gir den 0 poeng. Ruten er uansett brukt.
explain-mark-with-minus = Før deretter en ledig rute, og den er brukt. Oppfyller ikke terningene kravet, gir den 0 poeng, eller mindre i noen ruter.
explain-special-title = Spesielle regler
explain-fixed = Rutene må føres i rekkefølge, ovenfra og ned.
explain-reverse = Rutene må føres i rekkefølge, nedenfra og opp.
explain-order-list = Disse rutene føres i denne rekkefølgen: { $boxes }.
explain-fill-first = Disse rutene må fylles før alle andre: { $boxes }.
explain-fill-first-columns = I hver kolonne må disse rutene fylles før alle andre: { $boxes }.
explain-columns = Blokka har flere kolonner. Hver kolonne har alle rutene og summeres for seg, og en tur fyller én rute i én kolonne:
explain-announced = Melding: etter første kast kan du melde en rute som føres ved melding, og turen må da ende i den. Umeldt tar en slik rute bare første kast.
explain-counted = Bare { $count } av terningene teller: for hver rute de som passer best.
explain-last-turn = Din siste tur har { $count } kast.
explain-difference = Differanse: { $high } og { $low } gir ikke poeng selv. Når rutene er ført, får du { $gap }, eller ingenting hvis det er under 0 eller { $low } er 0.
explain-saved-rolls = Kast du ikke bruker, spares, og du kan bruke dem i en senere tur.
explain-served = Et kast med alle terningene teller som et første kast, uansett når i turen det kommer. Det bruker likevel opp et kast.
explain-match-points = Bare bonusene teller i totalen: de er kamppoengene. Poengene i rutene teller bare mot bonusene.
explain-minus = Disse rutene trekker alltid fra noen poeng, selv om terningene ikke oppfyller dem, så de kan vise mindre enn 0: { $boxes }.
explain-wins = Oppfyller turens første kast { $name }, vinner det straks, selv om ruten er fylt. Det gjelder ikke når du spiller alene.
explain-bonus = Bonus: { $points } poeng når disse rutene til sammen gir minst { $threshold }: { $boxes }.
explain-bonus-boxes = Bonus: { $points } poeng når du har fått poeng { $threshold ->
        [one] én gang
       *[other] { $threshold } ganger
    } i: { $boxes }.
explain-bonus-tiers = Den vokser trinnvis: { $tiers }.
explain-bonus-below = Ender du under { $threshold }, gir den { $points }.
explain-joker = Joker: et kast som oppfyller { $name }, er joker når den ruten allerede er fylt.
explain-joker-unless-struck = Joker: terninger som oppfyller { $name }, er joker når den ruten allerede har poeng. Har den 0, finnes ingen jokere.
explain-joker-extra = Hver joker gir { $extra } ekstra hvis det står poeng i { $name }.
explain-joker-first = Den må føres i en ledig rute den oppfyller blant: { $boxes }. Ellers føres den i en annen ledig rute, og først til slutt som 0 i en av disse.
explain-joker-full = Disse gir full pott for en joker: { $boxes }.
explain-joker-free = Den kan føres i hvilken som helst ledig rute.
explain-joker-unless = Det gjelder bare hvis den ikke oppfyller noen ledig rute blant: { $boxes }.
explain-copies = Disse rutene står på blokka mer enn én gang: { $boxes }.
explain-by-roll = I disse rutene avhenger poengene av hvilket kast i turen terningene kom på: { $boxes }.
explain-after = { $name } gir 0 poeng til du har fått poeng på { $other }.
explain-card-title = Slik leser du blokka
explain-card = Et tall i parentes, som (12), er det terningene på bordet ville gi i den ruten. Et vanlig tall er ført, og { $dot } er en ledig rute.
explain-pace = Til du får bonusen, sammenligner raden summen din med et jevnt skjema, som er { $pace }. "3 foran" eller +3 betyr 3 poeng mer enn det i rutene du har fylt, "4 bak" eller -4 betyr 4 mindre, og "i rute" betyr akkurat så mye.
explain-column-signs = Over en kolonne betyr { $down } at den fylles nedover, { $up } oppover, * i egen rekkefølge og ! ved melding. x2 dobler poengene.

## Conditions and shared games

when-wants-text = "when" trenger et krav i anførselstegn, som "pairs-to(9)".
when-no-term = Her mangler et ledd. Skriv id-en til en kombinasjon, eller til en familie med tall: chance eller sum(13).
when-no-joiner = Sett "and" eller "or" mellom to ledd.
when-and-not = "not" kan ikke stå etter et ledd. Skriv "and not".
when-sign = "{ $sign }" kan ikke stå her. Bind ledd sammen med ordene and, or og not, og grupper dem med runde parenteser.
when-comparison = Et krav har ingen sammenligninger. Gi en familie tall i stedet: sum(13), eller sum(21, 30) for et område.
when-unclosed = Denne parentesen er ikke lukket. Legg til en ")".
when-unopened = Denne parentesen lukker ingenting. Fjern den, eller legg til en "(".
when-no-number = Her skal det stå et helt tall fra 0 til { $most }. Sett komma mellom flere: sum(25, 30).
when-many-numbers = En familie tar høyst { $most } tall. Fjern noen.
when-too-long = Et krav har høyst { $most } tegn, mellomrom unntatt. Gjør det kortere.
when-too-deep = Parenteser og "not" kan gå høyst { $most } nivåer ned. Fjern noen.
when-many-terms = Kravene i et regelsett har høyst { $most } ledd til sammen. Fjern noen.
when-needs-numbers = En familie trenger tallene sine i parentes: { $example }.
when-takes-no-numbers = "{ $id }" er ingen familie, og tar ingen tall. Fjern dem.
when-own-box = Et krav kan ikke vise til en annen rute. Skriv ut kravet til den ruten.
when-declined = "{ $term }" finnes ikke: { $reason }. Et eksempel er { $example }.
when-failed = Tillegget klarte ikke å lage "{ $term }": { $cause }. Bruk andre tall, eller si fra til den som laget det.
sentence-and = { $first }, og { $next }
sentence-or = { $first }, eller { $next }
sentence-not = alt unntatt { $what }
sentence-but-not = { $first }, men ikke { $next }
sentence-and-not = { $first }, og ikke { $next }
scoring-first = { $scoring } (etter første del)
scoring-best = { $scoring }, regnet på den beste måten
table-bad-term = "term" må være id-en til en kombinasjon, eller til en familie med tall: "chance" eller "sum(13)".
table-no-english = "{ $key }" trenger en tekst på engelsk, under en.
table-form = En tabell har poeng fra 1 til { $most }, et kolon, og kastene som gir dem: "18: 3366 4455".
table-bad-roll = "{ $roll }" er ikke et kast i denne tabellen, der dice = { $dice }. Rett det, eller be om filen på nytt.
table-differs = Denne tabellen for "{ $id }" gir andre poeng enn tillegget ditt, og det er tabellen som gjelder.
share-advice = Lagre dette som en fil. Velg Nytt spill, Regelsett og Legg til en fil i Noppa. Eller kjør: noppa rules --add FIL
share-written = Spillet ligger i { $file }. Send filen til en venn, som ikke trenger noe tillegg; de første linjene forteller hvordan den legges til.
share-file-taken = { $file } finnes allerede, og inneholder noe annet enn dette spillet. Oppgi en annen fil med --out, eller legg til --force for å erstatte den.
share-refused = Disse reglene kan ikke deles, for filen ville blitt avvist: { $reason }
share-cut-short = Det delte spillet er avkortet: det mangler linjen "{ $line }". Kopier hele, eller be om det på nytt.

## Plugins, listed and checked

no-plugins = Det finnes ingen kombinasjoner å spille med. Det ble lett etter tillegg i:
no-plugins-remedy = Legg biblioteket til et tillegg der, eller kjør cargo build i kildemappen. noppa plugin list viser dem som er hoppet over eller fjernet.
origin-user = ditt
origin-stock = standard
library-skipped = Hoppet over: { $cause }.
library-removed = Fjernet. Slik får du det tilbake: noppa plugin restore { $name }
library-source = Lagt til fra { $source }
library-repository = Kildekode: { $url }
library-switched-off = Slått av: { $ids }.
check-passed = ok
check-failed = FEIL
check-not-run = uprøvd
check-cause = Biblioteket kan ikke brukes: { $cause }.
check-output = Det skrev ut:
check-family = Familien { $id }, { $title }, med et eksempel:
families-title = Familier
families-text = En familie lager en rute av hvilke som helst tall. Velg "Finn opp en rute" i oppsettet, eller skriv when = "{ $term }" i en regelfil.

## Players

name-default = Spiller { $number }
name-empty = Et navn kan ikke være tomt.
name-taken = To spillere heter { $name }. Gi den ene et annet navn.
player-unknown = Ingen her heter "{ $name }". Spillerne er { $players }.
name-too-long = "{ $name }" er for langt. Et navn har høyst { $most } bokstaver, og et bredt tegn teller som to.
name-control = Navnet "{ $name }" har et kontrolltegn. Ta det bort.
too-many-players = { $count } spillere er over grensen på { $most }. Øk den i menyen Innstillinger, eller som players under [limits] i { $file }
computer-misspelt = "{ $entry }" er ikke gyldig. En dataspiller skrives computer:expert.
level-unknown = Datamaskinen har ikke nivået "{ $name }". Nivåene er: { $levels }.

## Stored games

cannot-save = Spillet kan ikke lagres i { $folder } ({ $reason }).
cannot-archive = Spillet er lagret og teller i resultatene, men kan ikke flyttes til { $folder } ({ $reason }).
unsaved-play-on = Du kan spille videre: hvert trekk prøver på nytt.
unsaved = { $marks ->
        [0] De siste trekkene er ikke lagret.
        [one] 1 rute er ikke lagret.
       *[other] { $marks } ruter er ikke lagret.
    }
lost = { $marks ->
        [0] De siste trekkene er tapt.
        [one] Den siste ruten er tapt.
       *[other] De siste { $marks } rutene er tapt.
    }
unsaved-try-again = Prøv å lagre på nytt
unsaved-leave = Avslutt, og mist det som ikke er lagret
stored-later = { $file } er fra en nyere versjon av Noppa, og blir ikke rørt. Oppgrader for å åpne den.
stored-damaged = { $file } er skadet ({ $reason }), og blir ikke rørt. Hent den fra en sikkerhetskopi, eller flytt den bort.
stored-no-rulebook = Noen spill kan ikke åpnes, fordi filen med reglene deres mangler: { $file }. Kopier mappen rulebooks/ fra maskinen der de ble spilt.
stored-bad-move = "{ $action }" i tur { $turn } er ikke et lovlig trekk
stored-bad-players = spillerne er ikke gyldige
stored-bad-rulebook = poengtabellene i { $file } mangler eller er endret
date-months = januar februar mars april mai juni juli august september oktober november desember
date-in-words = { $day }. { $month } { $year }
date-today = i dag
date-yesterday = i går
date-or = eller
date-unreadable = "{ $date }" er ikke en hel dato. Oppgi dag, måned og år, som 6.5.2024.
date-no-such-day = Dagen "{ $date }" finnes ikke i årene fra { $year }. Skriv datoen slik: 6.5.2024.
date-ambiguous = "{ $date }" kan være { $days }. Skriv månedens navn, eller sett året først.
date-future = { $date } har ikke vært ennå. Oppgi dagen da spillet ble spilt.
game-unknown = Spillet "{ $game }" finnes ikke; noppa saves og noppa history lister dem opp.
game-ambiguous = "{ $game }" passer til { $count } spill, som { $games }. Skriv mer av id-en.
game-in-use = Spillet { $game } er åpent i et annet vindu. Fortsett der, eller lukk det først.
game-over-already = Spillet { $game } er ferdig eller slettet.
game-finished-to-discard = Spillet { $game } er ferdig. Legg til --finished for å ta det ut av resultatene.
game-not-finished = Spillet { $game } er ikke ferdig, så det er ikke med i resultatene. Utelat --finished for å slette det.
game-discarded = Spillet { $game } er tatt ut av resultatene. Slik henter du det tilbake: noppa discard { $game } --undo
game-not-discarded = Spillet { $game } er ikke tatt ut av resultatene. noppa history --discarded viser dem som er det.
rename-unknown = Ingen person som heter "{ $name }", har spilt. noppa stats viser spillerne.
rename-both-played = Både { $one } og { $other } var med i spillet { $game } ({ $date }), så de kan ikke bli én spiller. Ingenting er endret.
renamed-everywhere = { $games ->
        [0] Ingen spill trengte å endres fra { $old } til { $new }.
       *[other] { $old } heter nå { $new } i { $games } spill.
    }
backup-written = Sikkerhetskopien har { $games } spill og ligger i { $file }.
backup-left-out = Det blir ikke med i sikkerhetskopien.
backup-too-large = Filene dine er på mer enn { $megabytes } MB, som er grensen for en sikkerhetskopi. Kopier mappen i stedet.
backup-file-taken = { $file } finnes allerede, og er ikke en sikkerhetskopi som Noppa kan lese.
backup-has-other-games = { $file } er en sikkerhetskopi med spill eller trekk som denne maskinen ikke har. noppa restore legger dem til.
backup-force = Oppgi et annet navn, eller legg til --force for å erstatte filen.
restore-refused = Ingenting ble gjenopprettet fra { $file }. { $reason }
restore-no-file = Det finnes ingen fil som heter "{ $file }". Sjekk navnet og mappen.
restore-damaged = Den er skadet, eller er ikke en zip-fil ({ $reason }). Kopier den på nytt, eller lag en ny sikkerhetskopi.
restore-wrong-size = en fil i den har ikke den størrelsen som er oppgitt
restore-wrong-name = en fil i den har to ulike navn
restore-too-large = Utpakket går den over grensen på { $total } MB i alt, eller { $each } MB for én fil. Bruk en sikkerhetskopi som Noppa har laget.
restore-outside = "{ $name }" i den er en lenke, eller peker ut av mappen til Noppa. Bruk en sikkerhetskopi som Noppa har laget.
restore-not-a-backup = Den er ikke en sikkerhetskopi fra Noppa: den har bare andre filer, som "{ $name }".
restore-others = { $count ->
        [one] "{ $name }" hører ikke hjemme i en sikkerhetskopi, og blir hoppet over.
       *[other] { $count } filer, som "{ $name }", hører ikke hjemme i en sikkerhetskopi, og blir hoppet over.
    }
restore-later = Spillet { $file } i den er fra en nyere versjon av Noppa. Oppgrader, og prøv igjen.
restore-no-rulebook = Spillet { $file } i den mangler reglene, som skal ligge i mappen rulebooks/. Lag en ny sikkerhetskopi.
restore-bad-file = Spillet { $file } i den er skadet ({ $reason }). Lag en ny sikkerhetskopi.
restored-games = { $games ->
        [0] Sikkerhetskopien har ingen nye spill.
       *[other] { $games } spill ble lagt til.
    }
restored-unfinished = { $games } av dem er ikke ferdigspilt, og venter i hovedmenyen.
restored-updated = { $games } spill fikk endringene som sikkerhetskopien har.
restored-rules = { $count ->
        [one] 1 regelfil ble lagt til.
       *[other] { $count } regelfiler ble lagt til.
    }
restored-settings = Innstillingene i den gjelder fra neste oppstart.
left-saved = Spillet er lagret. Slik fortsetter du: noppa resume
left-unsaved = Spillet kunne ikke lagres.

## Play

round = Runde { $round } av { $rounds }
roll = { $player }, kast { $roll } av { $rolls }
roll-with-saved = { $roll } ({ $saved } spart)
roll-of-last-turn = { $roll } (siste tur)
roll-served = { $roll } (som første kast)
roll-with-announced = { $roll }, meldt { $name }
announces = { $player } melder { $name }
keeps = { $player } beholder { $dice }
keeps-none = { $player } kaster alle på nytt
marked = { $player } førte { $points } på { $name }
marked-bonus = bonus { $points }
marked-joker = joker { $points }
marked-difference = differanse { $points }
marked-times = ganger { $times }
marked-saved = { $count } kast spart
undone-mark = Angret: det { $player } førte på { $name }.
undone-announcement = Angret: { $player } har ikke meldt { $name }.
undone-dice = Angret: terningene til { $player }, { $dice }.
undone-throw = Angret: det siste kastet til { $player }.
undone-turn = Angret: turen som ble gitt til { $player }.
turn-given = Nå er det { $player } som fører.
nothing-to-undo = Det er ikke noe trekk å angre.
nothing-to-redo = Det er ikke noe å gjøre om. Bare det som nettopp ble angret, kan hentes tilbake.
redone = Det som ble angret, er tilbake.
undone-join = Angret: den siste spilleren er ikke med.
undone-leave = Angret: { $player } er med igjen.
undone-return = Angret: { $player } er ikke tilbake.
undone-end = Angret: spillet fortsetter.
joined = { $count ->
        [0] { $player } blir med.
        [one] { $player } blir med, og tar først igjen 1 tur.
       *[other] { $player } blir med, og tar først igjen { $count } turer.
    }
went = { $player } har gått fra spillet. Poengene blir stående.
renamed = { $was } heter nå { $player }.
name-left = { $player } (gikk)
game-over = Spillet er slutt.
standing = { $place }. { $player }: { $total }
verdict = { $player } vinner!
verdict-shared = Uavgjort: { $players } deler seieren!
verdict-early = Spillet ble avsluttet før tiden, og gir ingen rekord.
verdict-lot = Uavgjort mellom { $players } ble avgjort ved loddtrekning.
verdict-roll = { $player } fikk { $dice } på første kast, og det vinner straks.
verdict-roll-untyped = Det første kastet til { $player } vinner straks.
dice-not-a-face = "{ $character }" står ikke på en terning. Skriv tall fra 1 til { $sides }, som { $example }.
dice-ambiguous = { $face } kan være én terning eller to. Sett mellomrom mellom terningene.
dice-too-many = Ingen spill har mer enn { $most } terninger.
dice-wrong-number = Dette spillet har { $dice ->
        [one] 1 terning. Oppgi bare den.
       *[other] { $dice } terninger. Oppgi alle { $dice }.
    }
illegal-not-thrown = Det ligger ingen terninger på bordet. Kast dem, og skriv hva de viser.
illegal-no-rolls = Det er ingen kast igjen. Velg en rute.
illegal-no-such-roll = Neste kast kan være fra kast { $first } til kast { $last }. Oppgi ett av de tallene.
illegal-only-roll = Neste kast kan bare være kast { $roll }.
illegal-not-showing = Terningene er { $dice }, og der mangler { $missing }.
illegal-too-few = Terningene er { $dice }, så det er for få av disse: { $missing }.
illegal-keeps-all = Å beholde alle terningene er ikke et trekk. Velg en rute, eller behold færre.
illegal-kept-missing = Du beholdt { $kept }, så de må være med. Oppgi alle terningene, eller angre.
illegal-not-open = { $name } er allerede ført. Velg en ledig rute.
illegal-order = Rutene føres i rekkefølge, og neste er { $boxes }.
illegal-fill-first = Disse rutene må fylles først: { $boxes }.
illegal-column-order = Kolonnen { $column } føres { $order }, og neste rute er { $name }.
illegal-column-lists = Kolonnen { $column } har sin egen rekkefølge. Nå kan du bare føre: { $boxes }.
illegal-announced = Du har meldt { $name }, så turen må ende der.
illegal-not-announced = { $name } tar et senere kast bare hvis den ble meldt etter det første. Velg en annen rute.
illegal-not-to-announce = { $name } skal ikke meldes. Velg den når terningene passer.
illegal-announced-late = En rute kan bare meldes rett etter første kast.
illegal-must-announce = Vil du kaste igjen, må du først melde ruten som turen skal ende i.
illegal-joker = Dette kastet er en joker, og må føres på: { $boxes }.
illegal-points = Ingen kast gir { $points } på { $name } nå. Velg en annen rute.
illegal-points-now = Reglene tillater ikke { $points } på { $name } i denne turen. Skriv terningene for å se hva de gir.
illegal-points-between = Ingen kast gir { $points } på { $name }. Nærmest er { $low } og { $high }.
illegal-points-beyond = Ingen kast gir { $points } på { $name }. Nærmest er { $nearest }.
illegal-no-such-joker = Ingen joker gir { $points } på { $name } på dette kortet. Sjekk ruten, eller før det som et vanlig kast.
illegal-no-jokers = Disse reglene har ingen joker som gir ekstra poeng. Utelat jokerne.
illegal-too-many-jokers = Hver joker fyller en rute, så et kort kan ha høyst { $most } av dem.
illegal-jokers-need-points = { $player } har ekstrapoeng for jokere, så det må stå poeng på { $name }. Sjekk poengene og antallet jokere.
illegal-card-full = { $player } har fylt alle rutene, og har ingen turer igjen.
illegal-computer-turn = { $player } er en datamaskin, som spiller alle turene sine selv.
ask-joker = Var det en joker, altså { $trigger } igjen? Det gir { $extra } ekstra.
ask-win = Kom disse terningene på første kast? Da vinner { $name } spillet straks.
ask-win-served = Ble alle terningene kastet samtidig? Da vinner { $name } spillet med en gang.
answer-no-joker = Nei, et vanlig kast
answer-joker = Ja, en joker
answer-no-win = Nei, på et senere kast
answer-win = Ja, på første kast
illegal-no-seat = Ingen spill har mer enn { $most } spillere.
illegal-not-present = { $player } har allerede gått.
illegal-last-to-leave = Ingen ville være igjen. Avslutt spillet i stedet.
joker-free = Dette kastet er en joker.
card-sum = Sum (krav { $threshold })
card-sum-at-least = Sum (minst { $threshold })
card-sum-all = Alle ruter ({ $threshold })
card-sum-short = Krav { $threshold }
card-box-count = Treff (krav { $threshold })
card-box-sum = Sum av rutene
card-bonus = Bonus { $points }
card-jokers = Jokere
card-difference = Differanse
card-saved-rolls = Sparte kast
card-total = Totalsum
card-match-points = Kamppoeng
card-bonus-pace = { $bonus }, skjema
card-pace = Bonusskjema
card-ahead = { $points } foran
card-behind = { $points } bak
card-on-pace = i rute
card-missed = tapt
die-kept = holdt
terminal-too-small = Vinduet er for lite. Gjør det større.
key-page = { $key }: side { $page }/{ $pages }

## Plain mode

plain-begin = Skriv keep og terningene du beholder, eller score og en rute. Skriv help for mer.
plain-begin-real = Skriv dice og det du kastet, så score og en rute; eller points, en rute og poengene. Skriv help for mer.
plain-totals = Stillingen: { $totals }.
plain-total = Totalt { $total }.
plain-dice-wanted = { $player }, kast og skriv inn { $dice ->
        [one] terningen.
       *[other] alle { $dice } terningene.
    }
plain-offers = Disse terningene gir: { $offers }.
plain-no-offers = Disse terningene gir 0 på: { $boxes }.
plain-only-misses = Disse terningene oppfyller ingen ledig rute. De kan føres i: { $offers }.
plain-marked = Ført: { $boxes }.
plain-open = Ledig: { $boxes }.
plain-bonus-progress = Mot bonusen: { $sum } av { $threshold }.
plain-row-progress = Mot bonusen for { $name }: { $sum } av { $threshold }.
plain-bonus-unsure = Mot bonusen: { $sum }, og { $threshold } er nok. De ledige rutene kan fortsatt trekke fra poeng.
plain-box-sum = Sum av rutene: { $sum }.
plain-pace-ahead = Det er { $points } poeng foran et jevnt skjema.
plain-pace-behind = Det er { $points } poeng bak et jevnt skjema.
plain-pace-even = Det er akkurat i rute.
plain-bonus = Bonus: { $points }.
plain-jokers = Jokere: { $points }.
plain-difference = Differanse: { $points }.
plain-may-announce = Før du kaster igjen, kan du melde en rute med announce.
plain-must-announce = Vil du kaste igjen, skriv først announce og ruten som turen skal ende i.
plain-help-column = En rute oppgis med kolonnen sin, som: score { $column } { $row }. Det ene kan utelates hvis bare én rute passer.
plain-help-announce = announce seksere: lov etter første kast å ende turen i en rute som føres ved melding.
plain-saved-rolls = Sparte kast: { $count }.
plain-insist = Gi samme kommando igjen for å gjøre trekket likevel, eller skriv hint.
plain-try-saving = Skriv save for å prøve på nytt, eller leave for å miste det som ikke er lagret.
plain-help-dice = dice 62636: alle terningene på bordet etter et kast. Turens siste kast er nok.
plain-help-points =
    points seksere 18: før en rute uten å skrive terningene. Oppgi poengene slik de står på blokka.
    turn Bo: Bo fører neste rute, utenfor tur.
    correct Ann 3 points seksere 24: rett det Ann førte i runde 3.
    correct Ann 3 player Bo: det var Bos tur. correct Ann 3 erase: det var ingens tur.
plain-help-joker = points sjanse 20 joker: terningene var en joker, så den gir ekstrapoengene sine.
plain-help-roll = Kastets nummer teller i dette spillet. Skriver du bare det siste kastet, så si hvilket det er: dice 62636 roll 3
plain-help-served = Et kast med alle terningene teller som første kast. Si det med served, for eksempel: dice 62636 roll 3 served
plain-which-roll = Skriv et tall fra { $first } til { $last }, eller undo for å gå tilbake.
plain-if-served = Hvis alle terningene ble kastet, legg til served, for eksempel: { $last } served
plain-yes-or-no = Skriv yes (ja) eller no (nei), eller undo for å gå tilbake.
plain-help =
    keep 6 6 6: behold disse og kast resten. keep alene kaster alle.
    reroll 2 3: kast disse på nytt.
    score seksere: før en rute. Begynnelsen av navnet er nok.
    card: blokka til alle.
    rules: reglene for spillet og hver rute.
    hint: de beste trekkene. hint win: de med best vinnersjanse.
    chances: vinnersjansen til alle.
    undo: angre siste trekk.
    quit: avslutt. Spillet er lagret.
plain-help-table =
    redo: hent tilbake det som ble angret.
    join Cy, leave Cy, rename Cy Cyrus: noen kommer, går eller får nytt navn.
    end: avslutt spillet slik det står.
command-unknown = "{ $command }" er ikke en kommando; help lister dem opp.
command-alone = Det skal ikke stå noe etter { $command }.
command-reroll-what = Si hvilke terninger som skal kastes, som: reroll 2 3
command-hint-what = Skriv hint, hint points eller hint win.
command-score-what = Si hvilken rute som skal føres, som: score sjanse
command-points-what = Si ruten og så poengene, som: points seksere 18
command-who = Si hvem, som: { $command } Ann
command-rename-what = Si det gamle navnet og så det nye, som: rename Ann Anna
command-correct-what = Si spilleren, runden og det som er riktig, som: correct Ann 3 points seksere 24, eller: correct Ann 3 dice 66662 score seksere, eller: correct Ann 3 player Bo
command-announce-what = Si hvilken rute som skal meldes, som: announce seksere
command-roll-what = Si etter roll hvilket kast i turen det er, for eksempel: dice 62636 roll 3
command-not-served = I disse reglene teller ikke et kast med alle terningene som første kast. Ta bort served.
command-dice-not-real = Noppa kaster terningene i dette spillet. Vil du kaste selv, start et med --real-dice.
line-too-long = Linjen er lengre enn { $most } byte.
line-not-utf8 = Linjen er ikke UTF-8-tekst. Kommer den fra en fil, lagre den som UTF-8.

## The coach

move-keep = Behold { $dice }
move-throw-all = Kast alle
move-mark = Velg { $name }
move-mark-for = Før { $points } på { $name }
move-announce = Meld { $name }
why-needs = { $dice } { $count ->
        [one] gir
       *[other] gir
    } { $name } ({ $odds }).
why-needs-for-points = { $dice } { $count ->
        [one] gir
       *[other] gir
    } minst { $points } poeng på { $name } ({ $odds }).
why-certain-box = Da får du i snitt { $points } poeng på { $name }.
why-likely-box = Da har du { $chance } sjanse for poeng på { $name }, i snitt { $points }.
why-ends-in-zero = Turen ender med 0 poeng uansett kast, mest sannsynlig på { $name }.
why-fallback = En bom havner trolig på { $name }.
why-fallback-zero = En bom gir trolig 0 på { $name }.
why-only-move = Reglene tillater ikke noe annet.
why-best-chance = Det ofrer poeng for en bedre sjanse.
why-award = Det gir også: { $awards }.
why-stop = Et nytt kast ville tape { $points } poeng i snitt.
why-stop-even = Et nytt kast ville ikke gi noe mer i snitt.
why-helps-bonus = { $name } ville gi { $points } nå, men ville senke sjansen for { $bonus } fra { $after } til { $before }.
why-saves-box = { $name } ville gi { $points } nå, men å spare ruten er { $cost } poeng bedre i snitt.
why-saves-box-zero = Det lønner seg å spare de andre rutene. { $name } ville gi { $points } nå, men det taper { $cost } poeng i snitt.
why-saves-box-even = { $name } ville gi { $points } nå, men det er minst like bra å spare ruten.
why-cheapest-zero = Terningene gir ikke poeng i noen tillatt rute, og denne koster minst å stryke.
why-most-points = Ingen annen rute gir mer for disse terningene.
die-name = { $face ->
        [1] ener
        [2] toer
        [3] treer
        [4] firer
        [5] femmer
        [6] sekser
       *[other] { $face }-er
    }
dice-name = { $face ->
        [1] enere
        [2] toere
        [3] treere
        [4] firere
        [5] femmere
        [6] seksere
       *[other] { $face }-ere
    }
dice-one = { $face ->
       *[other] en
    } { $dice }
dice-one-more = en { $dice } til
dice-several = { $count ->
        [2] to
        [3] tre
       *[other] fire
    } { $dice }
dice-several-more = { $count ->
        [2] to
        [3] tre
       *[other] fire
    } { $dice } til
list-and = { $first } og { $next }
dice-or = { $first } eller { $next }
dice-or-else = { $first }, eller { $next }
odds-one-in = 1 av { $throws }
odds-next-throw = { $odds } på neste kast
outlook-exact = Med beste spill gir resten av spillet deg { $points } poeng i snitt.
outlook-estimate = Med beste spill gir resten av spillet deg anslagsvis { $points } poeng.
hint-other-move = Eller: { $name }.
hint-loses-points = Det taper { $points } poeng i snitt.
hint-loses-nothing = Det taper ingen poeng.
hint-legend = Poengtap: i snitt, mot det beste trekket.
hint-legend-win = Seier: sjanse.
hint-legend-record = Rekord: sjanse.
hint-legend-estimate = ~ er omtrent.
hint-own-move = ditt
hint-hurried = Noppa regner fortsatt, og viser bedre tall om litt.
aim-settled = { $name }, i snitt { $points } poeng
hint-bonus = Med dette trekket har { $name } { $chance } sjanse.
bonus-at = Bonus ved { $threshold }
bonus-for = Bonus for { $name }
hint-for-points = "{ $name }" gir flest poeng, men vinnersjansen er bare { $chance }.
hint-for-points-target = "{ $name }" gir flest poeng, men sjansen for de { $need } du trenger, er bare { $chance }.
hint-loses = "{ $name }" gir flest poeng, men taper helt sikkert.
hint-falls-short = "{ $name }" gir flest poeng, men kan ikke nå målet.
hint-for-chance = For best sjanse, { $chance }, velg "{ $name }".
chance-of-winning = Vinnersjanse
chance-of-points = Sjanse for { $need } poeng til
chance-of-record = Sjanse for rekord, { $need } poeng unna
chance-exact = { $name }: { $chance }.
chance-estimate = { $name } (anslag): { $chance }.
no-race = Det er ingen sjanser å vise uten en motspiller eller en rekord å slå.
move-made = { $name }, som spilt
tutor-exact = Læreren: "{ $name }" taper { $cost } poeng mot det beste trekket.
tutor-estimate = Læreren: "{ $name }" taper anslagsvis { $cost } poeng mot det beste trekket.
tutor-chance-exact = Læreren: "{ $name }" tar { $chance } av sjansen din.
tutor-chance-estimate = Læreren: "{ $name }" tar anslagsvis { $chance } av sjansen din.
tutor-hopeless = Læreren: "{ $name }" gir fra seg den siste sjansen din.
progress-solving = Løser
progress-learning = Noppa studerer disse reglene
progress-chances = Regner ut sjansene
progress-thinking = Tenker
progress-files = Går gjennom spillene
progress-reviewing = Går gjennom
solver-failed = Løseren sviktet, så spillet fortsetter med anslag.
progress-simulating = Spiller
progress-wait = { $work }. Vent litt.
solved = { $rules }: beste spill gir i snitt { $points } poeng.
solved-need = { $rules }: den beste sjansen for minst { $need } poeng er { $chance }.
solved-duel = { $rules }: når to spiller for å vinne, vinner den som begynner { $chance }. Uavgjort teller halvt.
over-budget = En eksakt løsning trenger omtrent { $megabytes } MB og { $seconds } s, og grensen er { $budget_megabytes } MB og { $budget_seconds } s. Øk den med --max-memory og --max-seconds, eller i menyen Innstillinger. Tips og noppa advise gir et anslag i mellomtiden.
turn-over-budget = Å rangere trekkene i denne turen trenger omtrent { $megabytes } MB og { $seconds } s, og grensen er { $budget_megabytes } MB og { $budget_seconds } s. Øk den med --max-memory og --max-seconds, eller i menyen Innstillinger.
out-of-reach = En eksakt løsning er langt utenfor rekkevidde for en hjemmemaskin. Tips, noppa advise og noppa simulate bruker et anslag, og blir eksakte når få nok ruter gjenstår.
review-estimate = Tallene er anslag.
review-revised = Sent i et stort spill avløses anslag av eksakte tall. "Justert" er dette spranget, som ikke regnes som flaks.
review-breakdown = Hvor summene kom fra, i poeng
review-sum = "Forventet" er snittsummen til en spiller som ikke gjør feil. Flaks flytter den opp eller ned, feil trekker fra, og det som står igjen, er den virkelige summen.
review-chance-lost = "Tapt sjanse" summerer hvor mye spillerens trekk senket vinnersjansen.
review-record-chance-lost = "Tapt sjanse" summerer hvor mye trekkene senket sjansen for å slå spillerens rekord.
review-chances-estimate = Sjansene i de første rundene er anslag.
review-costliest = { $count ->
        [one] Den eneste feilen
       *[other] De { $count } dyreste feilene
    } til { $players }
mistake-story = { $when }: { $player } hadde { $dice } og { $did }.
mistake-round = Runde { $round }
mistake-round-and-roll = Runde { $round }, kast { $roll }
mistake-round-and-served = Runde { $round }, kast { $roll } (alle terninger)
mistake-kept = beholdt { $dice }
mistake-threw-all = kastet alle på nytt
mistake-marked = førte { $points } på { $name }
mistake-announced = meldte { $name }
review-luck-good = { $player } hadde flaks: terningene ga { $points } poeng mer enn de gjør i snitt.
review-luck-bad = { $player } hadde uflaks: terningene ga { $points } poeng mindre enn de gjør i snitt.
review-luck-ordinary = { $player } hadde verken flaks eller uflaks.
review-own-move = spilt
review-flawless-as-known = De kjente valgene til { $player } ({ $count }) var riktige. Resten kan ikke vurderes.
review-real-dice = Med ekte terninger kan Noppa bare vurdere kastene som ble skrevet inn. Virkningen av de andre regnes som flaks.
review-flawless = { $player } gjorde ingen feil.
review-unjudged = Terningene til { $player } er ikke kjent, så ingen valg kan vurderes.
review-worst = Feilene til { $player }, de verste først
review-grades = Et trekk som koster lite, kalles en glipp, et verre en feil, og de verste en tabbe.
review-missed-chances = Trekk av { $player } som var best for poeng, men ikke for å vinne
review-chance-course = Vinnersjansen, runde for runde
review-record-course = Sjansen for rekord, runde for runde
review-report = Diagrammer og alle feil
review-steps = Gå gjennom spillet trekk for trekk
review-try-again = Prøv feilene på nytt ({ $count })
review-move = Trekk { $number } av { $count }
grade-best = "{ $name }" er det beste trekket.
grade-missed-chance = "{ $name }" er riktig for poeng.
grade-as-good = "{ $name }" er like godt som det beste.
grade-slip = "{ $name }" er en liten glipp.
grade-mistake = "{ $name }" er en feil.
grade-blunder = "{ $name }" er en tabbe.
grade-name-slip = glipp
grade-name-mistake = feil
grade-name-blunder = tabbe
verdict-gamble = Det ofrer { $points } poeng for en bedre sjanse.
verdict-chance = Vinnersjansen faller fra { $before } til { $after }.
verdict-record-chance = Sjansen for rekord faller fra { $before } til { $after }.
verdict-better = Bedre: { $advice }
verdict-likelier = For bedre sjanse: { $advice }
kind-first-keep = beholde etter kast 1
kind-later-keep = beholde etter senere kast
kind-stopping = om du kaster igjen
kind-box = valg av rute
kind-announcing = melding
practice-title = Øving
practice-who = Hvem øver?
practice-from = Fra spillet { $when }.
practice-fresh = En ny stilling.
practice-left = { $count ->
        [0] Dette er den siste.
       *[other] { $count } igjen.
    }
practice-mistakes-left = { $count ->
        [0] Nye kommer til du slutter.
       *[other] { $count } feil igjen.
    }
practice-for-points = Finn det beste trekket for poeng.
practice-for-win = Finn trekket med best vinnersjanse.
practice-for-record = Finn trekket med best sjanse for { $need } poeng til, som gir rekord.
practice-past = I det virkelige spillet var trekket: { $name }.
practice-tally = { $solved } av { $tried } riktige.
practice-help = Svar med keep TERNINGER, score RUTE eller announce RUTE, eller skriv skip eller quit.
practice-just-move = Gjør et trekk først. Så får du se de beste.
practice-nothing = Det er ingenting å øve på her.
practice-no-mistakes = Dette spillet har ingen feil å prøve på nytt.
practice-unknown-player = "{ $name }" har ikke spilt der. Velg blant { $players }.
practice-not-remembered = Denne øvingen blir ikke husket.
review-course = Sluttsummen hver spiller lå an til, etter hver runde
review-legend = Nederste rad teller rundene, fra 0 ved start. { $legend }; * = linjer møtes
odds-legend = "Ett kast" er sjansen for å oppfylle kravet med ett kast av alle terningene. "Én tur" er sjansen, og "Snittpoeng" det du får i snitt, når en hel tur spilles for den ruten alene.
odds-adds = Beste spill gir i snitt { $total } poeng, og "Bidrag" er hvor mange av dem som ville gå tapt uten ruten.
odds-adds-estimate = Beste spill gir i snitt omtrent { $total } poeng, og "Bidrag" er hvor mange av dem som ville gå tapt uten ruten. Begge er anslag til reglene er løst: se "Resultatet med beste spill", eller noppa solve.
simulation-title = { $rules }: { $games } spill, frø { $seed }
simulation-estimate = Reglene er for store til å løses eksakt, så datamaskinene spilte etter et anslag.
simulation-totals = Totalsummene til { $player }

## Records

aid-real-dice = ekte terninger
aid-undo = angring
aid-hints = tips
note-winning-roll = { $player } vant på første kast
note-early = avsluttet før tiden
note-shared = delt seier
note-discarded = forkastet
remark-discarded = Dette spillet er tatt ut av resultatene.
page-chart = Poengene, runde for runde
played-with = Spilt med { $aids }.
stats-title = { $rules }: { $games } spill
stats-with-hints = { $player }, med tips
stats-points-lost = Poeng tapt på feil per spill
stats-legend = "Beste trekk" er hvor ofte spilleren fant det beste trekket. "Dyreste valg" er den typen valg som koster flest poeng per spill.
stats-legend-trend = "Utvikling" har en søyle for hvert av de siste spillene, det eldste først.
stats-costliest = { $kind }, { $points } poeng
stats-not-reviewed = Tapte poeng tar litt tid å regne ut med disse reglene. Velg "Gå gjennom spillene for alle regelsett" under Resultater, eller kjør noppa stats --review.
league-title = Tabell, fra spill med to eller flere spillere
league-pairs = Innbyrdes: hvor ofte spilleren hadde høyere sum enn motstanderen
league-empty = Ingen av disse spillene hadde to eller flere spillere, så det finnes ingen tabell.
stats-unknown-player = Ingen som heter "{ $name }", har vært med i disse spillene.
player-summary = { $player } har spilt { $games } spill. Mot andre: { $contests } spilt, { $wins } vunnet.
player-rules = { $rules }: { $cards ->
        [one] 1 fullt kort
       *[other] { $cards } fulle kort
    }
player-mean = Gjennomsnittlig sum: { $mean }
player-best = Beste spill: { $total }, den { $date }
player-worst = Dårligste spill: { $total }, den { $date }
player-bonus = { $bonus }: oppnådd i { $earned } av { $cards } ({ $share })
player-chart = { $rules }: { $games ->
        [one] summer fra { $first } til { $last }
       *[other] summer fra { $first } til { $last }, { $games } spill per punkt
    }
player-boxes = { $rules }: gjennomsnittlige poeng i hver rute
period-all = All tid
period-since = Fra { $since }
period-until = Til og med { $until }
period-between = { $since } til { $until }
period-typed = Fra én dag til en annen...
period-first-day = Skriv den første dagen som teller, som 1.5.2024.
period-last-day = Skriv den siste dagen som teller. Bare Enter gir i dag.
period-backward = Perioden slutter før den begynner. Sjekk de to datoene.

## The headings of tables

column-aims = Sannsynlige ruter
column-adds = Bidrag
column-best = Beste
column-better = Bedre
column-bonus = Bonus
column-box = Rute
column-best-moves = Beste trekk
column-chance-lost = Tapt sjanse
column-costliest = Dyreste valg
column-revised = Justert
column-choices = Feil
column-condition = Krav
column-deviation = Std.avvik
column-dice = Terninger
column-example = Eksempel
column-family = Familie
column-game = Spill
column-games = Spill
column-grade = Dom
column-high-scores = Rekorder
column-id = Id
column-interval = 95 % intervall
column-latest = Siste
column-luck = Flaks
column-made = Trekk
column-mean = Snitt
column-mean-points = Snittpoeng
column-mean-throw = Snitt per kast
column-move = Trekk
column-name = Navn
column-notes = Merknader
column-one-throw = Ett kast
column-one-turn = Én tur
column-played = Spilt
column-player = Spiller
column-plugin = Tillegg
column-points = Poeng
column-points-lost = Poengtap
column-record = Rekord
column-rolls-left = Kast igjen
column-roll = Kast
column-round = Runde
column-rule = Krav og poeng
column-rules = Regler
column-samples = Eksempler
column-start = Forventet
column-to-come = Poeng igjen
column-to-win = Seier
column-to-reach = Nå { $need }
column-total = Sum
column-totals = Summer
column-trend = Utvikling
column-wins = Seire
column-win-share = Andel vunnet
column-rival = Motstander
column-ahead = Foran
column-behind = Bak
column-level = Likt
column-zero = Strøket

## The turn screen

news-order = Trukket rekkefølge: { $order }
news-order-listed = Rekkefølge: { $order }
race-title = Poeng til sammen
race-latest = Sist ført
moment-roll = { $player } har kastet { $name }!
moment-one-throw = { $player } fikk { $name } på ett kast! Det er 1 av { $throws }.
moment-prize = Bra, { $player }: { $prize }!
marks = { $player } fører { $name }
computer-estimates = Datamaskinen studerer fortsatt reglene, så den spiller etter et grovt anslag.
status-typing = { $player }, skriv terningene eller velg en rute
status-typing-on = Fortsatt { $player }: skriv terningene i kast { $roll }
status-points = { $player }, hvor mange poeng på { $name }?
status-which-roll = { $player }, hvilket kast var det?
status-question = { $player }, ett spørsmål
thinking = Tenker...
hint-estimate = (Dette er et anslag.)
item-throw-all = Kast alle på nytt
item-throw-rest = { $count ->
        [one] Kast den siste
       *[other] Kast de { $count } andre
    }
item-use-dice = Dette er kastet mitt
item-roll = Kast { $roll }
item-roll-served = Kast { $roll }, alle terninger
roll-wins = vinner
roll-leaves = { $count } igjen
item-insist = Gjør det likevel
item-think-again = Tenk en gang til
item-throw-for-me = Kast én gang for meg
item-hint = Tips
item-undo = Angre siste trekk
item-redo = Gjør om det angrede
item-company = Spillere, eller avslutt...
item-strike = Stryk { $name }
item-points = Skriv { $points } poeng
item-box-and-points = En rute og poengene...
item-mark-first = Skriv de forrige først
item-retype = Rett terningene...
item-edit-cards = Fyll eller rett en rute...
item-rules = Målet og reglene
item-cards = Hele blokka
rivals-cards = De andres blokker
item-leave = Lagre og avslutt
item-pick-box = En annen rute...
item-announce = Meld en rute...
item-pick-dice = Velg hva du beholder...
item-type-throw = Skriv inn neste kast...
item-add-die = Neste terning: < { $face } >
item-erase-die = Slett siste terning
item-more = Meny: regler, angre...
item-back = Tilbake til spillet
prompt-typing = Trykk bokstaven til en rute og skriv poengene, eller skriv det siste kastet.
prompt-edit-cards = Trykk # for å rette en feil eller føre utenfor tur.
guide-edit-cards = Flytt deg fritt på kortene, for å føre utenfor tur eller rette en feil. Tast: #
prompt-which-roll = Hvilket kast i turen ga { $dice }? Det teller i dette spillet.
prompt-which-last-roll = På hvilket kast sluttet turen? Resten blir spart.
prompt-whose-dice = { $player } har ikke ført { $dice }. Skriv dem først, eller si at dette er et nytt kast i samme tur.
prompt-paste = Innlimt tekst gjør ikke noe trekk.
prompt-dice-waited = Det har skjedd noe etter disse terningene. Skriv dem, og rett turen etterpå.
prompt-other-letter = Velg en rute med bokstavene a til { $last }, eller med pilene og Enter.
prompt-your-turn = Nå er det din tur. Se på terningene før du trykker Enter igjen.
prompt-high-faces = Hver terning er én tast: { $keys }.
prompt-more = Hvert trekk lagres, så du kan avslutte nå og fortsette senere.
prompt-announcing = Vil du kaste mer til en melderute, meld den nå med ! og bokstaven.
prompt-fill-first = Rutene med bokstav må fylles først. De andre åpnes etter dem.
prompt-announce = Du kan kaste videre, men turen må ende i { $name }, selv med 0.
prompt-no-such-column = Etter en bokstav velger et tall en kolonne fra 1 til { $count }.
prompt-enough-dice = Det er allerede { $dice }. Enter godtar dem, og Backspace sletter én.
prompt-no-such-die = Ingen terning viser { $face }.
guide-keep = Skriv tallet på en terning for å beholde den. Enter kaster alle de andre.
guide-keep-more = Enter kaster terningene du ikke beholder. Backspace slipper en av dem.
guide-mark-now = Eller før en rute nå: tallet i parentes er det terningene ville gi der.
guide-mark = Enter fører denne ruten og avslutter turen. En bokstav velger en annen.
guide-must-mark = Ingen kast igjen. Enter fører denne ruten. For å se om den er best, trykk ?
guide-mark-early = Enter avslutter nå turen i denne ruten. Du kan fortsatt kaste i stedet.
guide-mark-award = Enter fører { $points } her, og det gir også: { $awards }.
guide-mark-zero = Enter fører { $points } her, og ruten er brukt opp. En bokstav velger en annen rute.
guide-must-mark-zero = Ingenting gir poeng, så du må føre { $points }. Enter: her. Bokstav: en annen rute.
guide-pointed-die = Enter beholder terningen over pilen, eller slipper den. Trykk Ned til slutt.
guide-other-box = Med Enter kan du bla i de ledige rutene på blokka og føre en av dem.
guide-choose-dice = Med Enter kan du peke ut terningene du vil beholde, med piltastene.
guide-type-throw = Kast igjen. Trykk så Enter, og skriv alle terningene som ligger på bordet.
guide-retype = Med Enter kan du endre terningene du skrev.
guide-menu = Enter åpner menyen, som har tips, reglene, angre og avslutt.
key-keep = { $keys }: behold terning
key-next-throw = { $keys }: skriv nytt kast
key-type = { $keys }: terningene
key-for-face = { $key } for { $face }
key-roll = { $first }-{ $last }: hvilket kast
key-box = a-{ $last }: velg rute
key-box-and-points = a-{ $last }: rute og poeng
key-points = 0-9: poengene
key-points-next = Enter: poengene
key-announce = !: meld
key-rivals = Tab: andre
key-column = 1-{ $last }: kolonne
key-arrows = Piler eller bokstav: annen rute
key-announces = Enter: meld
key-hint = ?: tips
key-undo = <: angre
key-edit-cards = #: rett
key-move = Piler: flytt
key-cell-menu = Enter: meny
key-menu = Esc: meny
key-back = Esc: tilbake
key-leave-lesson = Esc: avslutt
key-make-move = Enter: gjør dette trekket
key-mark = Enter: før
key-other-box = Opp, ned: annen rute
key-toggle = Enter: behold eller slipp
key-done = Ned: ferdig
key-other-die = Venstre, høyre: annen terning
key-erase = Backspace: slett
key-choose = Opp, ned: flytt; Enter: velg
key-skip = En tast skynder på datamaskinen
key-leave = Esc: lagre og gå ut
key-steps = Venstre, høyre: steg
key-mistakes = n: neste feil
key-try-again = Enter: prøv
key-other-moves = Opp, ned: andre trekk
key-go-on = Enter: gå videre
key-next-position = Enter: neste stilling
end-rematch = Omkamp
end-next-paper-card = Skriv inn et papirkort til...
end-review = Gjennomgang: flaks og feil
end-page = Lagre blokka som nettside...
end-page-saved = Lagret i { $file }. Åpne den i en nettleser for å skrive den ut.
end-best = Personlig rekord for { $player }: { $total }! Den gamle var { $before }.
end-evening = Kvelden, { $games } spill
end-evening-so-far = Seire hittil: { $players }
end-evening-player = { $player } { $wins } ({ $points } poeng)
end-leave = Gå fra bordet
tie-title = Uavgjort: { $players } har { $total } hver
tie-question = Hvordan skal spillet ende?
tie-lot = Trekk lodd om seieren
tie-share = Del seieren
pad-title = { $rules }: alle ruter
pad-paper-title = { $rules }, papirkort fra { $date }
pad-empty = { $player }, { $name }: skriv poengene og trykk Enter. Strøket rute er en strek.
pad-filled = { $player }, { $name }: skriv andre poeng, eller trykk Enter for å flytte.
pad-filled-jokers = { $player }, { $name }: skriv andre poeng. Med Enter kan du også endre antallet ekstra { $trigger }.
pad-typed = { $player }, { $name }: Enter fører { $points }.
pad-type-first = Skriv poengene før du trykker Enter. En strøket rute er en strek.
pad-waiting = { $player }, { $name }: poengene venter på ruter som etter reglene må fylles først.
pad-still-waiting = Reglene tillater ikke poengene i vanlig parentes på dette kortet. Endre dem.
pad-leave-waiting = Poengene i vanlig parentes venter fortsatt på andre ruter, og er ikke lagret.
pad-leave-anyway = Gå uten dem
pad-fill = Skriv poengene...
pad-give-turn = Gi { $player } turen nå, for å skrive terninger
pad-change = Endre poengene...
pad-dice = Skriv de riktige terningene...
pad-other-box = Flytt det til en annen rute...
pad-hand-over = Gi det til { $player }
pad-swap = Bytt med { $player }, som har { $points } her
pad-erase = Slett det
pad-change-jokers = Endre antallet ekstra { $trigger }...
pad-holds = I denne ruten står det { $points }.
pad-marked = Ført i runde { $round } for { $points }.
pad-marked-dice = Ført i runde { $round } for { $points }, med terningene { $dice }.
pad-jokers-title = Hvor mange ekstra { $trigger } fikk { $player }?
pad-jokers = Hver er verdt { $extra } poeng. Kortet viser dem som kryss, eller som en bonus.
review-while-solving = Gjennomgang (åpne den igjen om litt for bedre tall)
box-for-points = { $points } på { $name }
correct-gives = gir { $points }
correct-own-box = her står føringen nå
correct-filled = fylt i runde { $round }, med { $points }
correct-how-many = Hvor mange poeng skal det stå på { $name }?
correct-dice = Skriv de riktige terningene, eller bare Enter hvis { $dice } stemmer.
correct-box = Hvilken rute skal { $dice } føres på?
correct-left-out = En rute er utelatt hvis reglene ville forby den eller en senere tur. Rett den turen først.
correct-also = endrer også: { $marks }
undone-correction = Angret: rettingen.
correct-impossible = Reglene ville ikke tillate det, eller en senere tur etterpå. Rett den senere turen først, eller angre.
correct-joker = Jokeren på { $name } avhenger av den føringen. Slett jokeren først, og før den på nytt etterpå.
correct-other-has-box = { $player } har allerede fylt { $name }. Rett eller slett den føringen først.
correct-not-in-game = { $player } var ikke med i spillet da. Slett føringen, og før den på nytt for { $player }.
correct-box-used = { $name } ble ført i runde { $round }, og den turen kan ikke bytte rute med denne. Rett den først.
correct-no-turn = { $player } har ikke ført noe med egne terninger i runde { $round }.
correct-no-dice = Den turen har bare poeng. Oppgi ruten med poengene, eller terningene også.
correct-no-such-roll = Den turen hadde kast 1 til { $last }. Oppgi ett av de tallene.
correct-points = Hvilken rute skulle det vært? Poengene kommer etterpå.
correct-wins = På første kast ville { $dice } ha vunnet spillet. Da må du angre tilbake til denne turen.
correct-points-win = På første kast ville det ha vunnet spillet. Da må du angre tilbake til denne turen.
correct-rolls-used = Med kast { $roll } ville runde { $round } ha brukt kast som aldri ble spart. Rett den runden først.
correct-rolls-in-use = Med kast { $roll } ville turen som pågår, ha brukt kast som aldri ble spart. Angre den først.
corrected = Rettet: { $mark }
corrected-player = Rettet: { $name } for { $points } tilhører nå { $player }
corrected-swap = Rettet: { $one } og { $other } har byttet { $name }
corrected-erased = Slettet: det { $player } førte på { $name }
corrected-jokers = { $player } har { $count ->
        [one] 1 joker
       *[other] { $count } jokere
    }
correct-unchanged = Ingenting ble endret.

## Menus

keys-select = Opp og ned flytter, Enter velger, Esc går tilbake
keys-filter = Opp og ned flytter, eller skriv for å søke ({ $count }). Enter velger, Esc tilbake
keys-filtered = Søker etter "{ $filter }". Tilbaketasten sletter
keys-tick = Mellomrom krysser av eller vekk, Enter godtar, Esc tilbake
keys-line = Enter godtar, Esc går tilbake
keys-page = Enter eller ned: neste side. Opp: forrige side. Esc går tilbake
keys-last-page = Opp: forrige side. Enter eller Esc går tilbake
keys-only-page = Enter eller Esc går tilbake
menu-back = Tilbake
menu-done = Ferdig
menu-cancel = Nei, gå tilbake
menu-replace = Erstatt den
menu-sure = Er du sikker?
menu-working = Esc avbryter.
menu-busy = Et øyeblikk...
menu-warnings = Advarsler
ask-number = Skriv et tall fra { $least } til { $most }. Bare Enter beholder { $present }.
ask-number-again = Det er ikke et helt tall fra { $least } til { $most }.
ask-numbers-again = Skriv 1 til { $count } hele tall fra { $least } til { $most }, med mellomrom mellom.
ask-name = Skriv et navn. Bare Enter gir "{ $name }".
ask-rules-name = Skriv et navn på reglene. Bare Enter går tilbake.
ask-dice = Skriv terningene, som 6 2 6 3 6. Bare Enter går tilbake.
ask-file = Skriv navnet på filen. Bare Enter går tilbake.
ask-replace = { $file } finnes allerede. Det som står i den nå, går tapt.
ask-discard = Dette spillet blir borte for godt: { $game }
ask-which-day = Hvilken dag mener du?
ask-merge = Alle spillene til { $old } vil tilhøre { $new }, og de to kan ikke skilles igjen.
ask-merge-yes = Gjør dem til én spiller
saved-in = Lagret i { $file }
main-about =
    Kast terningene, behold de gode, og fyll blokka. Høyest sum vinner.
    Er spillet nytt for deg, velg "Slik spiller du".
main-continue = Fortsett: { $game }
main-new = Nytt spill
main-computer = Nytt spill mot datamaskinen
main-real-dice = Poengblokk for ekte terninger
main-tutorial = Slik spiller du
main-saves = Uferdige spill ({ $count })
main-records = Resultater og øving
main-study = Regler og odds
main-plugins = Tillegg
main-settings = Innstillinger
main-quit = Avslutt
saves-continue = Fortsett
saves-discard = Forkast
lesson-intro =
    Du har en blokk med ruter, som Seksere og Hus. Hver rute gir poeng for bestemte terninger.

    I hver tur kan du kaste opptil tre ganger, og beholde de terningene du vil mellom kastene. Så fører du én rute. Når alle rutene er fylt, vinner høyeste sum.

    Dette korte spillet har fem turer og forteller hva du skal trykke. Terningene er lagt til rette for leksjonen, og spillet lagres ikke. Esc avslutter det når som helst.
lesson-begin = Start leksjonen
lesson-leave = Tilbake til hovedmenyen
lesson-player = Du
lesson-keep = Prøv å få { $name }. Skriv { $keys } for å beholde { $count ->
        [one] den terningen
       *[other] de terningene
    }.
lesson-keep-why = Hvert tall du skriver, beholder én terning med så mange øyne. De du beholder, blir liggende når du kaster igjen.
lesson-let-go = Ikke behold { $dice }. Backspace slipper den siste terningen du beholdt.
lesson-throw-all = Ingen av disse er verdt å beholde. Trykk Enter for å kaste alle på nytt.
lesson-throw-all-why = Du trenger ikke å beholde noe.
lesson-throw = Bra. Trykk Enter for å kaste de andre. Du har { $count } kast igjen.
lesson-mark = Trykk { $key } og så Enter for å føre { $points } poeng på { $name }.
lesson-mark-why = Du har ingen kast igjen, så du må føre en rute. Tallene i parentes viser hva terningene ville gi i hver. En rute kan bare brukes én gang.
lesson-stop-why = Du har fått det du ville, og du trenger ikke å bruke alle tre kastene.
lesson-zero = Uflaks: ingen rute gir poeng. Trykk { $key } og så Enter for å føre 0 på { $name }.
lesson-zero-why = Hver tur må fylle en rute, om så med 0 poeng. Det er lurt å stryke den ruten som er vanskeligst å få.
lesson-on-your-own = Spill denne siste turen selv. Er du usikker, trykk ? for å få et tips.
lesson-bonus = Bonusen: gir { $boxes } til sammen minst { $threshold }, får du { $points } ekstra poeng. { $pace } ville akkurat holde, og raden "Bonus" viser hvor langt foran eller bak du ligger.
lesson-bonus-later = Ikke tenk på radene "Sum" og "Bonus" ennå. De forklares etter denne turen.
lesson-bonus-earned = Du fikk bonusen! { $boxes } gir til sammen { $sum }, og kravet var { $threshold }, så du fikk { $points } ekstra poeng.
lesson-bonus-missed = Bonusen gir { $points } ekstra poeng hvis { $boxes } til sammen gir minst { $threshold }. Denne gangen er den utenfor rekkevidde.
lesson-over = Det var hele spillet. Du fikk { $total } poeng.
lesson-outro =
    Et ekte spill har flere ruter, og terningene kastes tilfeldig. I enhver tur gir ? et tips, < angrer siste trekk, og Esc åpner en meny med reglene.

    Yatzy er et godt spill å begynne med.
lesson-unavailable = Leksjonen trenger tilleggene som følger med Noppa. { $reason } Se hva som mangler: noppa plugin list

setup-title = Nytt spill
setup-which-game = Hvilket spill vil dere spille?
choose-rules-text = Hver linje har en spillfamilie, et spill og det som er spesielt med det.
family-general = Generelt
family-nordic = Norden
family-american = Amerika
family-columns = Kolonner
family-other = Andre
family-own = Egne
setup-start = Start spillet
paper-title = Et gammelt papirkort
paper-start = Skriv inn kortet
paper-day-title = Når ble spillet spilt?
paper-day = Skriv datoen, som 14.7.1998 eller 14. juli 1998. Hvis du bare vet måneden eller året, bruker du den første dagen.
setup-rules = Regelsett
setup-changed = { $name }, endret
setup-players = Spillere
setup-by-lot = { $players }; rekkefølgen trekkes
setup-tutor = Lærer
tutor-text = Læreren lar deg tenke en gang til før et dyrt trekk. Valget gjelder også senere spill.
tutor-off = Av
tutor-on-chance = Advarer når sjansen faller over { $percent } prosentpoeng
setup-coach = Trener
coach-text = Treneren gir tips og går gjennom spillet ditt. Den kan sikte mot flest poeng eller mot seier, som for én spiller er ny rekord. Valgene gjelder også senere spill.
setting-aim = Mål
aim-points = Tips sikter mot flest poeng
aim-win = Tips sikter mot seier
setting-chances = Vinnersjanser
chances-shown = Vises under spillet
chances-hidden = Vises ikke
coach-with-tutor = med lærer
coach-with-chances = sjansene vises
tutor-on = Advarer mot tap på over { $points } poeng
setup-dice = Terninger
setup-rolls = Kast per tur
setup-combinations = Kombinasjoner
setup-box-count = { $count ->
        [one] 1 rute
       *[other] { $count } ruter
    } på blokka
setup-thrower = Hvem kaster
setup-thrower-program = Programmet
setup-thrower-players = Spillerne, med ekte terninger
setup-invent = Finn opp en rute...
setup-inventions = Rutene du har funnet opp: { $names }...
setup-house-rules = Husregler...
setup-study = Regler og odds...
setup-save = Lagre eller send reglene...
setup-mend-first = Disse reglene kan ikke spilles. Endre dem først:
setup-not-saved = Du har funnet opp { $boxes }, og ikke lagret reglene.
setup-not-playable = Disse reglene kan ikke spilles slik de er, så de siste endringene dine blir ikke beholdt.
setup-changes-not-saved = Du har endret { $name }, og ikke lagret reglene. Et annet regelsett tar plassen deres.
setup-forget = Forkast endringene
setup-bring-boxes = Sett det på denne blokka også
setup-leave-boxes = Gå videre uten
setup-dropped = Disse passer ikke til de terningene, og er tatt av blokka: { $boxes }.
setup-fewer-dice = Med { $sides } sider har et spill høyst { $most } terninger, så nå har det så mange.
setup-bonus-dropped = Bonusen forsvant med rutene sine.
setup-joker-dropped = Jokeren forsvant med ruten sin.
setup-difference-dropped = Differansen forsvant med ruten sin.
setup-after-dropped = En rute som ventet på en som er borte, gir nå poeng med en gang.
setup-wins-dropped = Det vinnende førstekastet forsvant med ruten sin.
setup-order-dropped = Rutene som er borte, er også tatt ut av rekkefølgen.
setup-fill-first-dropped = Det er ingen ruter igjen som må fylles først.
setup-needs-dice = Bare med { $dice } terninger: { $boxes }
setup-never-fits = Bare med flere terninger enn grensen: { $boxes }
ticks-count = { $ticked } av de { $count } kombinasjonene som passer terningene, er krysset av. Hver av dem er en rute på blokka.
ticks-as-now = Start fra de { $ticked } som er krysset av nå
ticks-all = Start med alle { $count } krysset av
ticks-none = Start uten kryss
ticks-text = Opp og ned flytter gjennom listen, og videre til neste side.
seating-text = Velg en spiller du vil endre eller flytte.
seating-full = Innstillingene tillater { $most } spillere i et spill.
seating-raise = Øk grensen til { $count }
seating-move-up = Flytt én plass fram
seating-starter = Hvem begynner
seating-by-lot = Hele rekkefølgen trekkes
seating-as-listed = { $player }, og så etter listen
seating-tie = Uavgjort
seating-tie-lot = Spør om loddtrekning eller delt seier
seating-tie-shared = Seieren deles
seating-computer = (datamaskin)
seating-add-person = Legg til en person...
seating-add-computer = Legg til en datamaskin...
seating-name = Navn
seating-your-name = Hva heter du?
seating-other-name = Hvem andre spiller?
seating-name-kept = Noppa husker det. På neste skjerm kan du legge til, fjerne og omdøpe spillere.
seating-rename = Endre navnet
seating-level = Endre nivået
seating-make-computer = Bytt til en datamaskin
seating-make-person = Bytt til en person
seating-remove = Fjern
company-text = Den som blir med, får den siste plassen og tar først igjen rundene som er spilt.
company-leave = Noen går...
company-return = { $player } kommer tilbake
company-rename = Endre et navn...
company-end = Avslutt spillet slik det står...
company-end-text = Den høyeste summen vinner nå. Spillet blir lagret, men gir ingen rekord.
company-end-now = Avslutt nå
level-easy = lett: gjør mange feil
level-medium = middels: gjør noen feil
level-expert = ekspert: spiller for flest poeng
level-champion = mester: spiller for å vinne

house-title = Husregler
house-none = ingen
house-order = Rekkefølge
house-order-by-column = etter kolonne
house-order-text = Ved melding tar en rute et senere kast bare hvis du nevner den etter det første.
house-order-next = Hvilken rute kommer så i denne listen? En rute som ikke står i noen liste, er fri.
house-order-new-list = Begynn på en ny liste
house-fill-first = Ruter som fylles først
house-fill-first-boxes = Kryss av rutene som må fylles før alle andre.
house-served = Kast med alle terningene
house-served-yes = teller som første kast
house-served-no = er et vanlig kast
house-total = Totalen teller
house-total-all = alt
house-total-bonuses = bare bonusene
house-unused-rolls = Ubrukte kast
house-rolls-saved = spares
house-rolls-lost = går tapt
house-wins = Førstekast som vinner
house-wins-box = Oppfyller turens første kast denne ruten, vinner det spillet straks.
house-no-box = Ingen
house-sides = Sider på en terning
house-counted = Terninger som teller
house-last-turn = Kast i siste tur
house-columns = Kolonner
house-columns-text = Hver kolonne har alle rutene og sin egen bonus. En tur fører én rute i én kolonne.
house-column-add = Legg til en kolonne...
house-column-rolls = Grense for kast
house-column-rolls-text = Rutene gir 0 når turen har hatt flere kast enn dette.
house-column-taken = Blokka har allerede en kolonne som heter { $name }. Skriv et annet navn.
house-difference-high = To ruter gir bare det den ene slår den andre med. Hvilken skal være høy?
house-difference-low = Hvilken rute skal være lav?
house-difference-times = Hvilken rutes poeng skal differansen ganges med?
house-points = Endre en rute...
house-points-plugin = Som vanlig: { $scoring }
house-points-fixed = Et fast antall poeng
house-points-all = Summen av alle terninger
house-points-extra = Ekstrapoeng i tillegg
house-points-by-roll = Skriv flere for poeng etter kast: 25 20 gir 25 på første kast og 20 senere.
house-points-zero = Minst ett kast må gi mer enn 0.
house-times = Ganges med
house-times-by-roll = For å gange etter kast, skriv flere: 2 1 dobler bare første kast.
house-minus = Poeng som alltid trekkes fra
house-cases = Flere priser...
house-cases-text = Hver pris har sitt eget vilkår. Ruten gir den beste prisen som terningene oppfyller.
house-case-add = Legg til en pris...
house-case-condition = Hvilke terninger gir denne prisen?
house-copies = Kopier på blokka
house-after = Venter på
house-after-box = Den gir 0 til det står poeng i denne ruten.
house-bonus = Bonus
house-bonus-another = Legg til en bonus til...
house-bonus-boxes = Kryss av rutene som teller, eller ingen for å spille uten bonus.
house-bonus-counts = Hva en bonus teller
house-bonus-counts-points = Summen av poengene i de rutene
house-bonus-counts-boxes = Hvor mange av de rutene som har poeng
house-bonus-below = Hva en tapt bonus gir
house-bonus-threshold = Summen som gir bonus
house-bonus-box-count = Hvor mange ruter med poeng som gir bonusen
house-bonus-tiers = Skriv flere for en bonus som vokser trinnvis: 63 71 78.
house-bonus-points = Hva bonusen gir ved { $threshold }
house-joker = Joker
house-no-joker = Ingen joker
house-joker-trigger = Et kast som oppfyller denne ruten, er joker når den er fylt.
house-joker-extra = Hva en joker gir ekstra, hvis det står poeng i den ruten
house-joker-first = Kryss av rutene som går foran: en joker må føres der hvis den passer. Vanligvis enere til seksere.
house-joker-full = Kryss av rutene som gir en joker full pott selv om den ikke passer. Vanligvis hus og straightene.
house-joker-forced = Tvungen: den må føres i en rute som går foran
house-joker-free = Fri: hvor som helst, men ikke full pott mens en slik rute er ledig
house-joker-struck = Hvis den ruten har 0
house-joker-struck-yes = Slike terninger er fortsatt joker, men uten ekstrapoeng
house-joker-struck-no = Det finnes ingen jokere

invent-title = Finn opp en rute
invent-first = Hva skal terningene vise? Velg typen; tallene kommer etterpå.
invent-and-what = Så langt: { $so_far }. Hva mer må stemme?
invent-or-what = Så langt: { $so_far }. Hva holder i stedet?
invent-not-what = Så langt: { $so_far }. Hva må ikke stemme?
invent-such-as = f.eks. { $example }
invent-existing = En kombinasjon som har navn...
invent-other-dice = Dette kan ikke kastes med { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    }.
invent-play-with = Spill med { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    }
invent-first-number = Velg én. Ved siden av står sjansen i en tur.
invent-next-number = Ta den som den er, eller velg ett tall til.
invent-type-numbers = Skriv tallene...
invent-ask-numbers = Skriv tallene. Bare Enter går tilbake.
invent-numbers-are = Tallene: { $reason }.
invent-numbers-example = For eksempel betyr { $numbers }: { $rule }.
invent-bad-numbers = Skriv 1 til { $count } hele tall, ingen over { $most }.
invent-add = Sett den på blokka
invent-and = Og dessuten...
invent-or = Eller...
invent-not = Men ikke...
invent-take-back = Angre siste del
invent-own = Egen rute
invent-suggested = Sjansen tilsier { $points } poeng.
invent-as-suggested = { $points }, som sjansen tilsier
invent-bad-name = Et navn har høyst { $most } tegn, og ingen kontrolltegn.
invent-name-taken = Blokka har allerede en rute som heter { $name }. Skriv et annet navn.
invent-added = { $name } står på blokka. Lagre reglene, så har du den en annen dag også.
invent-yours = Rutene du har funnet opp
invent-yours-text = Velg en rute for å endre navn, poeng eller krav, eller for å slette den.
invent-change-title = Endre en rute
invent-keep-changes = Behold endringene
invent-delete = Slett denne ruten...
invent-delete-question = { $name } fjernes fra blokka, og kan ikke krysses av igjen.
invent-deleted = { $name } er fjernet fra blokka. Et lagret regelsett har den til du lagrer endringene.
trial-sample = { $dice } gir { $points }
trial-samples = For eksempel: { $samples }.
trial-chance = Sjansen er { $turn } i en tur som brukes på den, og { $throw } på ett kast.
trial-never-met = Ingen kast med { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    } oppfyller dette.

keep-title = Lagre reglene
keep-in-place = Lagre endringene i { $name }
keep-under-name = Lagre med et navn...
keep-send = Lag en fil å sende til en venn...
keep-send-title = En fil å sende til en venn
keep-back = Tilbake til oppsettet
add-item = Legg til en fil du har fått...
add-title = Legg til en fil
add-done = Lagt til blant regelsettene dine
add-text = Delte spill i denne mappen og i Downloads vises her.
add-elsewhere = Skriv navnet på en fil, eller dra den hit...
own-item = Egne regelsett: endre, gi nytt navn eller slett...
own-title = Egne regelsett
own-text = Velg ett å endre, gi nytt navn eller slette. Ved siden av står filnavnet.
own-edit = Endre...
own-rename = Gi nytt navn...
own-delete = Slett...
own-delete-question = Regelsettet { $name } blir borte for godt. Spillene som er spilt med det, beholdes.
own-delete-now = Slett
own-not-saved = Endringene dine i { $name } går tapt.

study-odds = Oddsen for hver rute
study-which-rules = Hvilket spill vil du se på?
study-solve = Resultatet med beste spill
study-advise = Det beste trekket i en stilling
study-target = Sjansen for å nå en gitt sum
study-duel = Sjansen til den som begynner i et spill med to
study-practice = Øv
study-stake = Hva spilles det for?
stake-points = Flest mulig poeng
stake-target = Et bestemt antall poeng
stake-rival = Å slå én motspiller
study-need = Hvor mange poeng trengs?
study-rival-boxes = Motspillerens ledige ruter
study-own-total = Summen din så langt
study-rival-total = Motspillerens sum så langt
study-simulate = La datamaskiner spille
study-open-boxes = Rutene som fortsatt er ledige
study-bonus-progress = Summen så langt mot bonusen
study-holds-zero = Det står 0 der
study-holds-points = Det står poeng der
study-points = Hvor mange poeng står det der?
study-bonus-impossible = De fylte rutene kan gi høyst { $most } mot bonusen.
study-announced = Ruten som er meldt
study-served = Hvordan ble disse terningene kastet?
study-some-kept = Noen ble beholdt fra et tidligere kast
study-all-thrown = Alle ble kastet samtidig
study-bonus-boxes = Hvor mange av disse rutene som har poeng
study-how-many-players = Hvor mange datamaskiner?

records-stats = Rekorder
records-count = Resultatene har { $games } spill.
records-count-selected = Med denne perioden og dette regelsettet teller { $games } av { $all } spill.
records-league = Tabell og innbyrdes oppgjør
records-players = Spillere: sider og navn
records-period = Periode
records-rules = Regelsett
records-all-rules = Alle regelsett
records-paper-card = Skriv inn et gammelt papirkort...
records-discarded = Forkastede spill
records-discard = Forkast: ta det ut av resultatene
records-discarded-text = Spillet teller ikke lenger. Det ligger under "Forkastede spill", der du kan hente det tilbake.
records-bring-back = Hent det tilbake til resultatene
records-brought-back-text = Spillet teller med i resultatene igjen.
records-player-games = { $games } spill
records-player-page = Resultater, ruter og diagram
records-rename = Bytt navn i alle spill...
records-rename-text = Skriv det nye navnet til { $player }. Bare Enter går tilbake.
records-merge = Slå sammen med en annen spiller...
records-merge-text = Hvem er samme person som { $player }? Navnet du velger, blir stående.
records-transfer = Sikkerhetskopi, gjenoppretting og eksport...
records-transfer-text = En sikkerhetskopi er én fil med spillene, regelfilene, øvingen og innstillingene dine. Gjenopprett den på en annen maskin for å legge dem til der. Ingenting blir overskrevet.
records-backup = Lag en sikkerhetskopi...
records-restore = Gjenopprett en sikkerhetskopi...
records-games = Ferdige spill
records-practice = Øv på feilene dine
records-reopen = Tilbake til bordet: rett, angre eller omkamp
records-points-lost = Gå gjennom spillene for alle regelsett (tar litt tid)
records-export = Eksporter som { $format }
records-latest = De siste { $count }. Velg en periode for å se eldre.
export-here = Til { $file } i denne mappen
export-folder = Denne mappen er { $folder }
export-elsewhere = Til en annen fil...
import-elsewhere = En annen fil...

setting-language = Språk
setting-symbols = Tegn
setting-auto = Som systemet
setting-pace = Maskinens tempo (millisekunder)
setting-pace-text = Hvor mange millisekunder hvert steg i datamaskinens tur vises.
setting-motion = Terninganimasjon (millisekunder)
setting-motion-text = Hvor mange millisekunder terningene triller. 0 slår av all bevegelse.
setting-players = Maks spillere
setting-dice = Maks terninger
setting-rolls = Maks kast
setting-limit-text = Grensen for nye spill. Lagrede spill kan fortsatt spilles.
setting-memory = Løserens minne (MB)
setting-seconds = Løserens tid (s)
setting-budget-text = Regler som ville kreve mer enn dette å løse, får et anslag i stedet.
setting-cache = Mellomlager (MB)
setting-cache-text = Diskplass til løsninger som tok lang tid å lage. 0 beholder ingen.
setting-deadline = Frist for tillegg (s)
setting-deadline-text = Et tillegg som bruker lengre tid enn dette på ett svar, hoppes over.
setting-advanced = Avansert
setting-file = Alle innstillingene ligger i { $file }

## The command line

no-terminal = Menyene trenger en terminal. Uten en kan du prøve: noppa play --players Ann,Bo
no-finished-games = Ingen spill er spilt ferdig ennå.
no-selected-games = Ingen ferdige spill er fra denne perioden med disse reglene.
no-discarded-games = Ingen spill er tatt ut av resultatene.
no-unfinished-games = Ingen spill venter på å bli spilt ferdig.
discarded = Forkastet: { $game }
discarded-undo = Slik henter du det tilbake: noppa discard { $id } --undo
brought-back = Tilbake i resultatene: { $game }
jokers-usage = "{ $entry }" er ikke et navn og et tall. Oppgi hver spiller én gang, som i --jokers Ann=1,Bo=2
rules-hides-stock = Din egen { $name } erstatter den som følger med. Gi filen et nytt navn for å få begge.
rules-list-hint = noppa rules NAVN forklarer ett av dem. Dine egne legges i { $folder }
rules-added = { $title } er blant regelsettene dine. Slik spiller du det: noppa play --rules { $name }
rules-added-before = Du har disse reglene allerede. Slik spiller du dem: noppa play --rules { $name }
score-bad-line = Linje { $line }: { $reason }
score-no-such-roll = --roll kan være høyst { $most }, siden en tur ikke har flere kast.
score-bad-lines = { $count ->
        [one] 1 linje
       *[other] { $count } linjer
    } kunne ikke regnes ut.
out-of-memory = En eksakt løsning trenger omtrent { $megabytes } MB, og systemet kan ikke gi så mye.
bad-vectors = NOPPA_VECTORS må være en av: { $words }. Endre den, eller la den stå tom.
advise-rolls-left = --rolls-left kan være høyst { $most }, siden terningene er kastet én gang.
advise-roll = Med så mange kast igjen kan --roll være fra { $first } til { $last }.
advise-no-boxes = Minst én rute må være ledig.
advise-already-won = Som første kast har disse terningene allerede vunnet spillet. Er det et senere kast, oppgi færre --rolls-left.
advise-out-of-turn = Ingen spill kommer hit: "{ $id }" kan ikke fylles mens en rute før den er ledig.
advise-of-rival = Motspilleren: { $message }
advise-no-bonus = Disse reglene har ingen bonus. Ta bort --bonus-progress.
advise-many-sums = --bonus-progress tar én sum for hver bonus, og disse reglene har { $count }.
advise-sum-too-low = De fylte rutene gir minst { $least } mot en bonus, så summen kan ikke være { $sum }.
advise-bonus-impossible = De fylte rutene kan gi høyst { $most } mot bonusen. Oppgi de ledige med --open.
advise-bonus-assumed = De fylte rutene regnes som 0 mot bonusen. Oppgi summen med --bonus-progress.
advise-zero-assumed = "{ $id }" regnes som 0. Står det poeng der, så oppgi den med --holds-points.
advise-points-assumed = "{ $id }" regnes som 0. Oppgi poengene med --filled.
advise-filled-form = "{ $entry }" er ikke en rute med poeng. Skriv for eksempel --filled sixes=24.
advise-filled-points = Ingen kast gir { $points } i "{ $id }". Oppgi poengene som står på blokka.
advise-announced = "{ $id }" kan ikke være meldt. Oppgi en ledig rute som føres ved melding.
advise-none-announced = Med disse rutene ledige krever et senere kast en melding. Oppgi ruten med --announced.
advise-box-open = { $flag } sier at "{ $id }" er fylt. Oppgi de ledige rutene med --open, uten den.
advise-no-joker = Disse reglene har ingen joker. Ta bort --joker-pays.
simulate-person = "{ $name }" er verken en datamaskin eller en bot. Oppgi spillere som computer:expert eller "bot:python3 my_bot.py". Kommandoen til en bot kan ikke ha komma.
simulation-points-lost = Tapte poeng er hvor mange poeng valgene til en bot koster i et spill, mot beste spill. Tallet avhenger lite av flaks, så det skiller to boter raskere enn snittene gjør.
bot-no-command = En bot trenger en kommando, for eksempel: --players "bot:python3 my_bot.py"
bot-only-simulated = En bot kan bare spille i noppa simulate. Oppgi her et navn eller en datamaskin, som computer:expert.
bot-open-quote = Et anførselstegn er ikke lukket i botkommandoen "{ $command }". Lukk det. Kommandoen kan heller ikke ha komma, siden det skiller spillerne.
bot-cannot-start = { $name } kunne ikke startes med programmet "{ $program }": { $reason }. Kommandoen kjøres uten skall, så et skript trenger tolken sin, som i "bot:python3 my_bot.py".
bot-ended = { $name } avsluttet før spillene var ferdige. En bot må svare helt til inndataene tar slutt.
bot-silent = { $name } svarte ikke på { $seconds ->
        [one] 1 sekund
       *[other] { $seconds } sekunder
    }. En bot må avslutte hvert svar med linjeskift og tømme bufferen. Trenger den mer tid, øk --bot-seconds.
bot-not-reading = { $name } leser ikke det Noppa sender. En bot må lese hver linje i inndataene.
bot-not-json = { $name } skrev en linje som ikke er JSON. Et svar må ha doble anførselstegn, som i { $example }. Alt annet må gå til standard feil.
bot-nonsense = { $name } skrev en linje som ikke er et trekk. En bot svarer bare på hendelsen "choose", med en linje som { $example }.
bot-illegal = { $name } gjorde et trekk som ikke er blant "moves" som den fikk. Den hadde terningene { $dice } og { $left ->
        [one] 1 kast
       *[other] { $left } kast
    } igjen, og kunne føre: { $boxes }.
bot-last-line = Den siste linjen var: { $line }
bot-no-line = Den hadde ikke skrevet noe svar.
name-is-level = "{ $name }" regnes som en person. For en datamaskin, skriv computer:{ $level }.
plugin-created = Kombinasjonen din ligger i { $file }.
plugin-next-checkout =
    Endre den, og bygg og sjekk den; da er den med i spillet:
    {"  "}cargo run --release -- plugin check { $folder }
plugin-next-alone =
    Endre den, bygg og sjekk den, prøv den, og legg den inn i spillet:
    {"  "}noppa plugin check { $folder }
    {"  "}noppa --plugin { $folder }
    {"  "}noppa plugin add { $folder }
plugin-check-failed = { $file } besto ikke.
plugin-id-in-use = { $file } har også { $ids }, og bare én av de to kan brukes.
plugin-runs-code = Dette laster ned kode og kjører den på maskinen din. Koden kommer fra:
plugin-trust = Et tillegg kan gjøre alt du kan. Fortsett bare hvis du stoler på forfatteren.
plugin-ask-line = Fortsette? Skriv ja eller nei.
plugin-ask-yes = ja
plugin-no-answer = Det kom ikke noe svar, så ingenting ble installert. Legg til --yes i et skript.
plugin-not-added = { $file } besto ikke sjekken: { $cause }. Forfatteren kan se mer med noppa plugin check.
plugin-added = La til { $plugin }, i { $file }
plugin-has-replaced = Det erstatter ditt tidligere tillegg med samme navn.
plugin-on-card = På blokka i fritt spill fra nå av: { $ids }.
plugin-on-card-other-dice = På blokka i fritt spill med et annet antall terninger enn { $dice }: { $ids }.
plugin-off-card = Bare på en blokk der den er krysset av eller nevnt: { $ids }.
plugin-stale = Spillet bruker fortsatt { $file }, som er ulik dette bygget. Slik erstatter du den: noppa plugin add { $path }
plugin-removed = Fjernet { $name }. Slik får du det tilbake: noppa plugin restore { $name }
plugin-restored = { $name } er tilbake.
plugin-switched-off = Slo av { $id }. Slik slår du den på igjen: noppa plugin restore { $id }
plugin-switched-on = { $id } er slått på igjen.
plugin-none-from-url = Ingen av tilleggene dine kom fra en git-adresse, så det er ingenting å oppdatere.
plugin-up-to-date = { $plugin } er oppdatert fra før.
plugin-updated = Oppdaterte { $plugin } til { $version }.
plugin-updated-same-version = Oppdaterte { $plugin } til forfatterens nyeste kode, som har samme versjonsnummer.
plugin-stays = Du har fortsatt { $plugin }, slik det var.
plugins-text = Hver rute på blokka kommer fra et tillegg. Velg et tillegg for å se eller prøve rutene. Dine egne tillegg ligger i { $folder }
plugins-add = Legg til et tillegg...
plugins-update-all = Oppdater tilleggene som kom fra git-adresser...
plugins-look-again = Se i mappen på nytt
plugins-is-removed = Fjernet
plugins-is-broken = Virker ikke: { $cause }
plugins-some-off = { $count } av
plugins-add-title = Legg til et tillegg
plugins-from-url = Fra en git-adresse...
plugins-from-url-text = en adresse fra forfatteren; krever git og Rust
plugins-from-file = Fra en fil...
plugins-from-file-text = et ferdig tillegg, med navn som slutter på { $ending }
plugins-from-folder = Fra en mappe...
plugins-from-folder-text = kildekoden til et tillegg; krever Rust
plugins-ask-url = Skriv eller lim inn adressen, som https://example.org/ann/lucky-sevens
plugins-ask-folder = Skriv stien til mappen med tilleggets Cargo.toml, eller dra mappen hit.
plugins-install = Installer det
plugins-update = Oppdater dette tillegget...
plugins-update-title = Oppdater tillegg
plugins-update-now = Oppdater
plugins-update-stopped = Du stoppet oppdateringen. Et tillegg som ikke ble oppdatert, er som det var.
plugins-tool-messages = De siste meldingene fra git og cargo:
plugins-remove = Fjern dette tillegget (du kan hente det tilbake)
plugins-restore = Hent tilbake dette tillegget
plugins-removed-text = Du har fjernet dette tillegget, så nye spill har ikke feltene fra det.
plugins-now-removed = Du har fjernet { $name }. Velg den i denne listen for å få den tilbake.
plugins-now-restored = { $name } er i bruk igjen.
plugins-broken-text = Dette tillegget virker ikke: { $cause }.
plugins-broken-remedy = Noppa spiller uten det. Be forfatteren om en versjon som virker, eller fjern det.
plugins-file = Fil: { $file }
plugins-is-off = Slått av
plugins-is-family = en familie av felt, som: { $example }
plugins-try = Prøv den på noen terninger...
plugins-switch-off = Slå den av
plugins-switch-on = Slå den på
plugins-off-text = Den er slått av. Fritt spill utelater den, og regler som trenger den, kan ikke startes. Spill som er i gang, har den fortsatt.
plugins-fits-no-dice = Den passer ikke til noen av terningene som innstillingene dine tillater.
plugins-odds-with = Med { $dice ->
        [one] 1 terning
       *[other] { $dice } terninger
    } med { $sides } sider og { $rolls } kast i en tur:
plugins-ask-dice = Skriv hva terningene viser. Bare Enter går tilbake.
plugins-other-dice = Den kan ikke spilles med så mange terninger. Skriv så mange: { $dice }.
plugins-gives = { $dice } gir { $points } poeng.
plugins-not-met = { $dice } gir ingen poeng.
