## Buttons and menus

ok = OK
cancel = Annuler
close = Fermer
back = Retour
quit = Quitter
leave = Partir
menu-game = &Partie
menu-view = &Affichage
menu-help = Aid&e
menu-new = Nouvelle partie…
menu-load = Charger…
menu-save = Enregistrer…
menu-draw = Proposer ou accepter la nulle…
menu-resign = Abandonner…
menu-start = Écran d’accueil
menu-zoom-in = Agrandir
menu-zoom-out = Réduire
menu-fit = Ajuster à la fenêtre
menu-about = À propos
about = Version { $version }. Logiciel libre, sous licence MIT ou Apache 2.0.
theme-broken = Une partie du thème est inutilisable

## Before a game

tagline = Un wargame aux plans secrets, les Sept Merveilles, et Duel.
start-hotseat = Jouer sur cet ordinateur
start-hotseat-text = En solo, ou à tour de rôle sur un même écran
start-host = Héberger une partie
start-host-text = Choisissez un jeu et invitez des amis par le réseau
start-join = Rejoindre une partie
start-join-text = Prenez place chez un ami ou sur un serveur
start-spy = Regarder une partie
start-spy-text = Suivez une partie en espion
start-load = Charger une partie
start-load-text = Reprenez-la sur cet ordinateur
new-game = Nouvelle partie
start = Commencer
setup-map = Carte
setup-open = Ouvrir…
setup-victory = Pour gagner
setup-limit = Limite de tours
setup-players = Joueurs
setup-here = Sur cet écran
setup-network = En réseau
setup-host-name = Votre nom (vous jouez Bleu, l’invité Rouge)
setup-listen = Adresse et port d’écoute
setup-at-once = Préparer les ordres en même temps
map-summary = { $size }  ·  { $one } contre { $two }
map-named-Crossroads = Le Carrefour
map-about-Crossroads = Une escarmouche de dix minutes pour cinq bourgs, à la croisée de deux routes.
map-named-Three-Bridges = Les Trois Ponts
map-about-Three-Bridges = Un fleuve à franchir, et des bourgs sur les deux rives.
map-named-Mud-and-Wire = Boue et Barbelés
map-about-Mud-and-Wire = Deux lignes se font face, au-dessus d’une vallée labourée.
map-named-Gull-Beach = La Plage aux Mouettes
map-about-Gull-Beach = Un débarquement : Bleu vient de la mer, et Rouge tient la côte.
map-named-Cold-Saddle = Le Col du Froid
map-about-Cold-Saddle = La montagne : une seule route, et quelques sentiers de chèvres.
map-named-Windsock-Downs = Les Coteaux du Vent
map-about-Windsock-Downs = Des coteaux trop vastes pour la marche : tout se joue dans le ciel.
map-named-The-Skerries = Les Écueils
map-about-The-Skerries = Des îles : qui tient le chenal débarque où il veut.
map-named-Long-Autumn = Le Long Automne
map-about-Long-Autumn = Toute une soirée, sur terre, sur mer et dans les airs.
map-named-Millpond = L’Étang du Moulin
map-about-Millpond = Une escarmouche de dix minutes autour d’un étang.
map-named-High-Pass = Le Haut Col
map-about-High-Pass = Une crête coupe la vallée, et n’a qu’une bonne route.
map-named-Two-Fords = Les Deux Gués
map-about-Two-Fords = Une rivière, et deux passages.
map-named-Lake-Country = Le Pays des Lacs
map-about-Lake-Country = La plaine serpente entre les lacs et les bois.
map-named-The-Straits = Les Détroits
map-about-The-Straits = Deux îles, reliées par trois chaussées.
map-named-Long-Front = Le Long Front
map-about-Long-Front = Des monts au nord et au sud, un fleuve entre eux, et des réserves à l’arrière.
save-summary = { $size }  ·  tour { $turn }
win-destruction = Détruire toutes les unités ennemies
win-hq = Ou entrer dans le QG ennemi
win-limit = Ou avoir plus d’unités après le tour { $turn }
custom-rules = Cette partie a ses propres règles
your-name = Votre nom
connect = Se connecter
connect-address = Adresse, ou invitation
connect-example = Par exemple 192.168.1.20, example.org:6467 ou wargame://…
bad-address = Ce n’est pas une adresse
bad-address-text = « { $typed } » devrait être une invitation entière, ou un nom d’hôte ou une adresse IP, avec deux-points et un port au besoin.
cannot-host = Impossible d’héberger la partie
cannot-listen = Impossible d’écouter sur { $address } : { $cause }
accept = Accepter et jouer
watch = Regarder
offer-seats = Bleu attaque en premier.
offer-seat = { $side } : { $who }
offer-you = vous
offer-taken = un autre joueur
offer-full = Les deux places sont prises. Vous pouvez regarder.
waiting-title = En attente d’un adversaire
waiting-address = La partie commencera quand un second joueur rejoindra { $address }.

## The connection

lobby = Salon
lobby-title = Salon de { $address }
lobby-tables = Tables
lobby-house = Table de la maison : { $title }
lobby-untitled = Carte sans nom
lobby-guest = Un invité
lobby-nobody = Personne pour l’instant
lobby-free = Place libre
lobby-over = Finie
lobby-your-turn = À vous
lobby-their-turn = À l’adversaire
lobby-no-opponent = En attente
lobby-no-answer = Sans réponse
my-games = Mes parties
my-games-order = Celles qui vous attendent d’abord
my-games-none = Les tables où vous avez une place s’afficheront ici.
start-mine-text = Reprenez une partie sur un serveur
new-table = Nouvelle table
setup-table = Table
setup-clock = Temps par tour
setup-wait-limit = Attente limitée
setup-wait-limit-text = Qui fait attendre les autres aussi longtemps cède sa place à l’ordinateur.
setup-private = Privée : sur invitation
setup-spies = Espions admis
terms-clock = { $time } par tour
terms-private = Privée
terms-no-spies = Sans espions
terms-away = Une absence de { $time } fait perdre
terms-silence = Qui ne fait rien pendant { $time } perd
days = { $count } jours
waiting-table = Envoyez l’invitation à un ami, ou attendez quelqu’un du salon.
wait-elsewhere = Garder ma place et sortir
copy-invitation = Copier l’invitation
invitation-copied = L’invitation est dans le presse-papiers, à coller dans Rejoindre une partie.
announcement = Message du serveur : { $text }
announcement-title = Message du serveur
chat = Discuter
chat-close = Journal
chat-unread = Lire ({ $count })
chat-empty = Écrivez ci-dessous, puis Entrée
chat-line = { $name } : { $text }
chat-spy = Un espion
chat-unsent = Les autres n’ont peut-être pas reçu vos derniers mots : { $text }
hurry = La table vous attend. Vous perdez votre place dans { $time }.
hurry-stay = Je suis là
field-cut = Couper
field-copy = Copier
field-paste = Coller
text-cut-title = Le texte est trop long
text-cut = Ce champ contient { $limit } caractères au plus. Le reste a été écarté.
own-map = Perso
own-map-file = ma-carte-{ $name }
alert-paused = Le serveur ne peut pas enregistrer : partie en pause
certificate-title = Le certificat de ce serveur a changé
certificate-old = Avant : { $fingerprint }
certificate-new = Maintenant : { $fingerprint }
certificate-trust = Accepter le nouveau
end-new-certificate = Soit { $address } a un nouveau certificat, soit quelqu’un se fait passer pour lui. Rien n’a été envoyé. Interrogez son administrateur avant de l’accepter.
end-wrong-certificate = Ce qui répond à { $address } n’a pas le certificat que désigne l’invitation. Rien n’a été envoyé.
end-kicked = L’administrateur du serveur a fermé votre connexion.
end-table-closed = L’administration ou la modération a fermé cette table.
end-damaged = Cette partie est endommagée. Le serveur l’a mise de côté.
continue-title = Reprendre votre partie ?
continue-text = Une partie sur cet écran a été interrompue avant sa fin.
continue-hosted-text = Une partie que vous hébergiez a été interrompue avant sa fin. Vos invités peuvent y revenir.
continue = Reprendre
later = Plus tard
discard = La supprimer
cannot-continue = Impossible de reprendre la partie
waiting-private = Cette table est privée : envoyez l’invitation à un ami.
waiting-kept = La table est gardée en votre absence.
waiting-clock = Vos { $time } par tour commencent dès que quelqu’un s’assoit, même en votre absence.
withdraw = Céder ma place
seat-kept = Si vous renoncez, votre place reste dans Mes parties.
out-of-time = Le temps de { $name } est écoulé : son plan reste tel quel.
lobby-new-certificate = Nouveau certificat
connecting = Connexion…
connecting-text = Appel de { $address }.
cannot-connect = Connexion impossible
disconnected = Déconnexion
daemon-stopping = Le serveur s’est arrêté
connection-lost = La connexion est rompue
returning = Tentative de retour pendant encore { $seconds } s.
give-up = Ne plus attendre
end-refused = Personne n’héberge de partie à { $address }.
end-timeout = { $address } ne répond pas.
end-unreachable = { $address } est injoignable : { $cause }
end-garbled = Ce qui répond à { $address } n’est pas un serveur Wargame que cette version comprend.
end-no-return = Le serveur n’est pas revenu dans les deux minutes.
end-host-left = L’hôte est parti, la table est donc fermée.
end-silent = Vous avez trop fait attendre la table et perdu votre place.
end-silent-title = Votre temps est écoulé
end-too-many = Le serveur a atteint sa limite de connexions, en tout ou depuis votre réseau. Réessayez dans un moment.
end-too-long = La fenêtre a envoyé plus que le serveur n’accepte à la fois.
end-replaced = Une autre fenêtre ou un autre onglet a pris votre place.
end-closed = Le serveur a fermé la connexion.
you-win = Vous gagnez !
notice = La table repart à zéro
notice-player-left = Rouge est parti ou a trop tardé, et la table attend un nouveau joueur.
notice-resigned-and-loaded = Le joueur au trait a abandonné et chargé une autre partie, qui commence.
notice-loaded = Un joueur a chargé une autre partie, qui commence.

## Playing

side = { $side ->
    [1] Bleu
   *[2] Rouge
  }
unit = { $kind } n° { $id }
you = { $name } (vous)
turn = Tour { $turn }
turn-of = Tour { $turn } sur { $limit }
seat-empty = Place libre
seat-away = Hors ligne
seat-rematch = Veut rejouer
seat-draw = Propose la nulle
seat-units = { $count ->
    [one] { $count } unité
   *[other] { $count } unités
  }
seat-attacks = Attaque  ·  { $units }
seat-moves = Avance  ·  { $units }
status-attacks = Tour { $turn } : { $name } prépare ses attaques
status-moves = Tour { $turn } : { $name } prépare ses déplacements
status-both = Tour { $turn } : les deux camps préparent leurs ordres
alert-away = { $name } n’est plus là, et peut revenir
alert-draw = { $name } propose la nulle
draw-answer = Accepter la nulle proposée…
draw-offered = Vous avez proposé la nulle.
end-turn = Finir le tour
skip = Passer
replay = Revoir le dernier tour
fit = Ajuster
watching = Vous regardez
brief-move = À vous d’avancer
brief-move-text = Choisissez une unité, puis sa destination. Les tirs ennemis frappent d’abord, là où vos unités se trouvent.
brief-attack = À vous d’attaquer
brief-attack-text = Les unités marquées d’un ! ont un ennemi à portée. Choisissez-en une, puis sa cible.
brief-no-attack = Il n’y a rien à attaquer. Finissez le tour : vous avancerez au suivant.
brief-all-attack = Chaque unité qui peut attaquer a son ordre. Finissez le tour.
hint-target = Choisissez un ennemi marqué, ou de nouveau l’unité pour la lâcher.
hint-no-target = Cette unité n’a aucune cible possible à sa portée.
hint-destination = Choisissez une case éclairée, ou de nouveau l’unité pour la lâcher.
hint-enemy-range = Voici où cette unité peut frapper à ce tour.
hint-enemy-reach = Voici où cette unité peut aller à ce tour.
hint-stuck = Cette unité ne peut aller nulle part.
hover-cost = Coût { $cost } sur { $budget }
hover-captures = Capture le bâtiment
hover-wins = Gagne la partie, si elle y parvient
hover-enters = Entre à l’intérieur
hover-damage = Dégâts { $loss }
hover-counter = Riposte { $loss }
hover-no-counter = Pas de riposte
hover-softened = Après vos attaques précédentes
hover-wasted = Vos attaques précédentes suffisent
loss = { $points }  ({ $before } → { $after })
loss-fatal = { $points }  (fatal)
order-move = { $unit } ira en ({ $column }, { $row })
order-enter = { $unit } rejoindra { $host }
order-capture = { $unit } capturera { $host }
order-attack = { $unit } attaquera { $target }
order-forecast = Dégâts { $damage }, riposte { $counter }
order-repair = { $unit } regagnera { $points } de vie
cancelled = { $count ->
    [one] Ordre annulé
   *[other] { $count } ordres annulés
  }
cancel-order = Annuler l’ordre
keep-order = Le garder
show-order = Ordre…
cascade = { $count ->
    [one] L’annuler annule aussi cet ordre :
   *[other] L’annuler annule aussi ces { $count } ordres :
  }
cascade-more = et { $count } de plus
host-room = Place libre { $room } sur { $capacity }
host-repair = Réparation { $points } sur { $most }
host-empty = Personne à l’intérieur
resting = au repos
send-out = Sortir
drive = Conduire
attack = Attaquer
repair-open = Réparer…
repair = Réparer
repair-title = Réparer { $unit }
repair-life = Vie { $before } → { $after }
repair-rest = L’unité ne recevra aucun autre ordre ce tour-ci ni le suivant.
hand-over = À vous, { $name }
hand-over-attack = Tour { $turn } : vous attaquez
hand-over-move = Tour { $turn } : vous avancez
hand-over-secret = Les plans sont secrets : { $name } doit détourner les yeux.
ready = C’est parti

## Cards

card-life = Vie { $life } / { $most }
card-xp = Expérience { $xp } / { $most }
card-attack = Attaque
card-range = Portée
card-defence = Défense
card-counter = Riposte
card-move = Mouv.
card-load = Charge
card-room = Libre
card-repair = Points de réparation
card-gain = Par tour
card-inside = { $count ->
    [0] Vide
    [one] { $count } unité à l’intérieur
   *[other] { $count } unités à l’intérieur
  }
card-neutral = Neutre : entrez-y pour capturer
card-neutral-unfit = Neutre : pas pour cette unité
card-cost = Coût { $cost }

## Resolutions and results

banner = Résolution du tour { $turn }
banner-quiet = Tour { $turn } : calme plat
captured = Capture !
dropped = Ordre caduc
log-empty = Les événements s’afficheront ici
log-attack = { $unit } inflige { $damage } à { $target }
log-exchange = { $unit } inflige { $damage } à { $target }, subit { $counter }
log-move = { $unit } va en ({ $column }, { $row })
log-enter = { $unit } rejoint { $host }
log-capture = { $unit } capture { $host }
log-taken = { $side } a pris : { $host }
log-repair = { $unit } regagne { $points } de vie
log-dropped = { $unit } : son ordre ne tient plus
log-nothing-seen = Tour { $turn } : personne en vue
log-destroyed = { $deed }. Hors de combat : { $units }
result-win = { $name } gagne
result-draw = Partie nulle
result-army = { $name } : { $units } en lice
result-turn = La partie s’est achevée au tour { $turn }.
reason-destruction = { $loser } n’a plus aucune unité.
reason-headquarters = { $loser } a perdu son quartier général.
reason-resignation = { $loser } a abandonné.
reason-out-of-time = { $loser } a dépassé le temps imparti.
reason-agreement = Les deux joueurs en sont convenus.
reason-limit-units = À la limite de tours, les unités étaient à { $ours } contre { $theirs }.
reason-limit-vigour = À la limite de tours, à effectifs égaux, vie et expérience étaient à { $ours } contre { $theirs }.
reason-unknown = La partie est finie.
see-board = Voir le plateau
rematch = Rejouer
rematch-asked = Vous avez demandé à rejouer. Il ne manque que l’accord de votre adversaire.
rematch-offered = { $name } veut rejouer.
rematch-left = Adversaire parti
rematch-left-text = { $name } a quitté la table : il n’y aura pas de revanche.

## Questions and files

leave-title = Quitter cette partie ?
leave-hotseat = Ce qui s’est passé depuis la dernière sauvegarde sera perdu.
leave-network = Partir fait perdre la partie.
resign-title = Abandonner ?
resign-text = Votre adversaire gagne la partie.
resign = Abandonner
draw-title = Convenir de la nulle ?
draw-offer-title = Proposer la nulle ?
draw-text = La partie est nulle si les deux joueurs en conviennent pendant ce tour.
draw = D’accord
draw-offer = Proposer
save-title = Enregistrer la partie
load-title = Charger une partie
map-title = Ouvrir une carte ou une sauvegarde
map-from-file = Depuis un fichier…
save = Enregistrer
load = Charger
open = Ouvrir
file-name = Nom du fichier, ou chemin complet
folder-up = ↑ Remonter
folder-saves = Mes sauvegardes
folder-maps = Mes cartes
folder-home = Dossier personnel
folder-working = Dossier courant
folder-empty = Ce dossier est vide
overwrite-title = Remplacer ce fichier ?
overwrite-text = { $file } existe déjà.
overwrite = Remplacer
saved = Enregistré dans { $file }
cannot-save = La partie n’a pas été enregistrée
cannot-save-text = Impossible d’écrire { $file } : { $cause }
cannot-load = Impossible de charger ce fichier
fault-at = Ligne { $line }, colonne { $column } : { $cause }
more-faults = Et { $count } de plus. « wargamed check » en donne la liste.
load-resigns-title = Renoncer à la partie en cours ?
load-resigns-text = Charger une autre partie vaut abandon de celle-ci.
load-resigns = Abandonner et charger

## Help

help-title = Comment jouer
help-turn = Un tour
help-turn-text = Un camp prépare des attaques et l’autre des déplacements, en secret. Les attaques ont lieu d’abord, puis les déplacements. Ensuite les rôles s’inversent.
help-orders = Les ordres
help-orders-text = Choisissez une unité, puis une case éclairée ou un ennemi marqué. Un seul ordre par unité et par tour ; aucun chemin ne traverse une autre pièce. Choisissez une unité grisée pour voir ou annuler son ordre. Ctrl+E finit le tour.
help-fights = Les combats
help-fights-text = Pas de dés : le résultat exact s’affiche avant que l’ordre soit donné. Un survivant riposte si l’attaquant est à sa portée. Les blessures affaiblissent une unité ; l’expérience, marquée par des chevrons, la renforce.
help-hosts = Bâtiments et camions
help-hosts-text = À l’intérieur, une unité n’attaque pas et n’est pas attaquée, mais elle périt avec le camion ou le bâtiment capturé. Choisissez-les pour faire sortir une unité, ou la réparer dans un bâtiment. Entrer dans un bâtiment ennemi ou neutre le capture.
help-winning = La victoire
help-winning-text = Détruisez toutes les unités ennemies, ou entrez dans le quartier général adverse. Ses occupants ne le défendent pas : barrez la route du vôtre.
help-fog-text = Une unité voit aussi loin que sa vue, un bâtiment à deux cases. En forêt ou en tranchée, une unité ne se voit que de la case voisine, ou si elle tire. Qui bute sur une unité cachée s’arrête.
help-view = La vue
help-view-text = Faites glisser le plateau ; pincez ou tournez la molette pour zoomer. « Menaces » marque les cases que l’ennemi peut frapper. « Conseil » montre ce que ferait l’ordinateur. Sur téléphone, touchez deux fois une cible ; un appui long explique.

## Why the daemon refused something, by its code

refused-game_over = La partie est finie.
refused-not_your_turn = Ce n’est pas à vous de jouer.
refused-wrong_turn = Ce tour a déjà été joué.
refused-wrong_role = C’est le rôle de l’autre camp à ce tour.
refused-no_such_unit = Cette unité n’existe pas.
refused-not_your_unit = Cette unité n’est pas à vous.
refused-already_ordered = Cette unité a déjà un ordre.
refused-resting = Cette unité se repose après sa réparation.
refused-plan_too_large = Le plan compte autant de déplacements que ces règles le permettent.
refused-no_order = Cette unité n’a pas d’ordre.
refused-off_board = Cette case est hors du plateau.
refused-same_cell = L’unité y est déjà.
refused-out_of_reach = L’unité ne peut pas y arriver en un déplacement.
refused-occupied = Une autre unité occupe cette case.
refused-no_room = Il n’y a pas assez de place pour la charge de cette unité.
refused-destination_changed = La destination n’est plus celle prévue.
refused-cannot_attack = Cette unité ne peut pas attaquer.
refused-inside_host = On n’attaque pas depuis un bâtiment ou un camion.
refused-no_target = Aucun ennemi à découvert ici. Vous attaquez à ce tour, et avancerez au suivant.
refused-out_of_range = La cible est hors de portée.
refused-not_in_building = Seule une unité qui a commencé le tour dans un de vos bâtiments se répare.
refused-bad_repair = Le bâtiment ne peut pas réparer autant.
refused-bad_request = Le serveur n’a pas compris la demande.
refused-unknown_request = Le serveur ne connaît pas cette demande.
refused-bad_version = Le serveur parle une autre version du protocole.
refused-bad_name = Le serveur refuse ce nom.
refused-hello_first = Le serveur attendait une présentation.
refused-already_greeted = La présentation au serveur est déjà faite.
refused-no_such_table = Cette table n’existe pas.
refused-bad_token = Cet appareil ne détient plus cette place.
seat-needs-sign-in = Si vous jouiez en tant que membre, reconnectez-vous pour continuer.
refused-already_at_table = Vous avez déjà une place à une table.
refused-table_full = Toutes les places sont prises.
refused-not_seated = Seul un joueur assis peut faire cela.
refused-not_started = La partie n’a pas commencé.
refused-no_such_game = Le serveur ne connaît pas ce jeu.
refused-bad_option = Le serveur refuse une table avec ces options.
refused-too_many_tables = Le serveur n’accepte plus de tables pour l’instant. Finir une des vôtres peut faire de la place.
refused-too_long = C’est trop long pour le serveur.
refused-over_budget = Votre réseau a épuisé sa part du serveur pour le moment.
refused-hotseat_table = Une seule personne occupe toutes les places de cette table.
over-budget-title = Le serveur vous demande d’attendre
over-budget = Votre réseau a épuisé sa part { $budget ->
    [work] du processeur
    [memory] de la mémoire
    [stored] du disque
    [sent] du débit
    [thinking] des joueurs artificiels
   *[other] de l’attention
  } du serveur. Réessayez dans { $time }.
refused-no_spies = Cette table n’admet pas d’espions.
refused-not_at_table = Prenez place ou regardez d’abord.
refused-store_failed = Le serveur ne peut rien enregistrer pour l’instant.
refused-bad_board = Le serveur a refusé cette partie.

## What is wrong with a file. The English is with the code that finds the fault.

problem-missing = ce fichier n’existe pas
problem-unreadable = lecture impossible : { $cause }
problem-too_large = trop gros : la limite est de { $limit } octets
problem-not_text = ce n’est pas un fichier texte
problem-newer_format = le format { $found } demande un Wargame plus récent : celui-ci lit le format { $known }
problem-unknown_header = en-tête « { $found } » inconnu : on attend { $expected }
problem-repeated_header = l’en-tête « { $found } » figure deux fois
problem-late_header = l’en-tête « { $found } » doit précéder les rangées
problem-bad_value = « { $key } » ne peut pas valoir « { $found } » : on attend { $expected }
problem-bad_number = « { $key } » ne peut pas valoir « { $found } » : on attend un entier de { $min } à { $max }
problem-bad_name = un nom a au plus { $limit } caractères, et aucun caractère de contrôle
problem-unclosed_quote = ce guillemet n’est jamais fermé
problem-no_rows = aucune rangée de cases : on attend des lignes comme « P hq1, P infantry1, F »
problem-board_too_large = le plateau fait { $found } : la limite est { $limit }
problem-row_length = mauvais nombre de cases dans cette rangée : { $found } au lieu de { $expected }
problem-row_count = mauvais nombre de rangées : { $found }, alors que « size » en annonce { $expected }
problem-empty_cell = case vide : on attend { $expected }
problem-unknown_terrain = terrain « { $found } » inconnu : on attend { $expected }
problem-unknown_piece = pièce « { $found } » inconnue : on attend { $expected }
problem-bad_owner = « { $found } » doit finir par le numéro de son camp : on attend { $expected }
problem-unknown_attribute = attribut « { $found } » inconnu : on attend { $expected }
problem-bare_attribute = « { $found } » n’a pas de valeur : on attend « = » et un nombre
problem-repeated_attribute = l’attribut « { $found } » figure deux fois
problem-unexpected = « { $found } » inattendu : on attend une pièce comme « infantry1:hp=14 »
problem-second_piece = « { $found } » est une seconde pièce dans la case : on attend une virgule, ou des parenthèses
problem-unclosed_bracket = cette parenthèse n’est jamais fermée
problem-building_inside = le bâtiment « { $found } » ne peut pas être dans une autre pièce
problem-foreign_cargo = « { $found } » est dans une pièce d’un autre camp
problem-overloaded = « { $host } » a une capacité de { $capacity }, et les charges qu’il contient atteignent { $load }
problem-repeated_id = une autre unité a déjà le numéro { $found }
problem-no_id_left = il ne reste aucun numéro pour cette unité : la limite est { $limit }
problem-too_many_units = trop d’unités : la limite est { $limit }
problem-no_unit = le joueur { $side } n’a aucune unité : il en faut une au tour 1
problem-headquarters = le joueur { $side } a { $found } quartiers généraux : il en faut exactement un au tour 1
problem-headquarters-none = le joueur { $side } a 0 quartier général : il en faut exactement un au tour 1
problem-past_limit = le tour { $turn } dépasse la limite de { $limit } tours
problem-reason_without_winner = « ended-by » demande un « winner » qui lui corresponde
problem-illegal_order = l’ordre « { $found } » ne tient pas. { $refusal }
problem-stray_rule = les lignes « rule » et l’en-tête « rules: custom » vont ensemble
problem-ruleset = règles incorrectes : { $cause }
problem-setting = réglage incorrect : { $cause }

## Both games

game-wargame = Wargame
game-wonders = Sept Merveilles
level = { $level ->
    [random] Aléatoire
    [easy] Facile
    [normal] Normal
   *[hard] Difficile
  }
person = Humain
computer = Ordinateur
computer-seat = Ordinateur { $seat }
player-seat = Joueur { $seat }
seat-number = Place { $seat }
seat-leads = Lancera la partie
played-by-computer = L’ordinateur joue à cette place. Niveau : { $level }.
add-bot = Placer l’ordinateur
remove-bot = Retirer
lobby-bots = { $count ->
    [one] l’ordinateur
   *[other] { $count } ordinateurs
  }
setup-seats = Places
setup-level = Niveau
setup-seat-name = Nom
player-count = { $count } joueurs
cannot-start = La partie ne peut pas commencer
table-too-large = C’est trop gros pour une nouvelle table : une carte peut faire { $map } Mio, et les cartes à jouer { $cards } Kio.
table-closed = La table est fermée
end-deserted = Il ne restait que l’ordinateur à la table.
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
refused-not_creator = Seule la personne qui a créé la table peut le faire.
refused-already_started = La partie a déjà commencé.
refused-player_count = Ce nombre de joueurs n’est pas possible.
refused-bots_alone = Il faut au moins une personne à la table.
refused-bad_seat = Cette place n’est pas libre pour l’ordinateur.
refused-seat_forfeited = Vous avez quitté cette partie, et l’ordinateur joue à votre place.
refused-secrets_kept = La partie ne peut être enregistrée qu’une fois finie.
refused-wrong_frame = Ce jeu ne se joue pas ainsi.

## Seven Wonders: before a game

wonders-credit = Un jeu d’Antoine Bauza, édité par Repos Production. Cette version n’est pas officielle.
setup-boards = Règles
sides-random = Faces au hasard
sides-choice = Faces au choix
sides-all = Face { $side } pour tous
seven-cards = Jouer aussi la septième carte
seven-cards-text = La dernière carte est passée et jouée au lieu d’être défaussée. Babylone joue alors sa face A.
setup-seats-later = Le jeu se joue de 3 à 7. Une fois la table ouverte, vous pourrez donner des places à l’ordinateur, et commencer quand tout le monde sera là.
setup-hotseat-text = À plusieurs personnes, vous vous relayez devant l’écran, et chaque main est cachée entre deux joueurs.
terms-stand-in = Qui fait attendre les autres { $time } cède sa place à l’ordinateur
room-full = Aucune place n’est libre.
room-offer = La personne qui a créé la table lance la partie quand 3 à 7 places sont prises.
room-wait = { $name } va lancer la partie.
room-wait-creator = La personne qui a créé la table va lancer la partie.
room-missing = { $count ->
    [0] Vous pouvez commencer, ou attendre d’autres joueurs.
    [one] Il manque un joueur, qui peut être l’ordinateur.
   *[other] Il manque { $count } joueurs, qui peuvent être des ordinateurs.
  }
room-address = Envoyez l’invitation à vos amis, ou faites-leur rejoindre { $address }.

## Seven Wonders: the table

age-turn = Âge { $age }  ·  Tour { $turn } sur { $turns }
before-age = Avant l’âge I
game-over = La partie est finie
passing = { $to ->
    [left] Les mains passent à gauche
   *[right] Les mains passent à droite
  }
discards = { $count ->
    [0] Défausse vide
    [one] { $count } carte défaussée
   *[other] { $count } cartes défaussées
  }
scores = Scores
chat-hide = Fermer la discussion
city-role = { $whose ->
    [left] ← Voisin de gauche
    [right] Voisin de droite →
   *[own] Votre cité
  }
wonder-side = { $name }, face { $side }
side-title = Face { $side }
click-city = Ouvrez pour voir cette cité.
state-choosing = N’a pas encore choisi.
state-chosen = A choisi.
state-winner = A gagné.
has-shields = { $count ->
    [one] { $count } bouclier, pour les conflits à la fin de chaque âge
   *[other] { $count } boucliers, pour les conflits à la fin de chaque âge
  }
has-stages = Étapes bâties : { $built } sur { $stages }
has-points = Points à cet instant : { $count }
produces = Produit
produces-text = Chaque unité sert une fois par construction, à chaque tour. Les voisins peuvent l’acheter.
not-for-sale = Ce qui suit ne sert qu’à son propriétaire : les voisins ne peuvent pas l’acheter.
no-buildings = Pas encore de bâtiment
own-buildings = Bâtiments
band-staged = Pour l’étape
band-sold = Sera vendue
stage-title = Étape { $number }
stage-built = Bâtie
stage-buried = Dessous : { $card }.
guild-copied = C’est la copie de la guilde d’un voisin.
token-won = { $count ->
    [one] Âge { $age } : une victoire sur { $name }, qui vaut { $count } point
   *[other] Âge { $age } : une victoire sur { $name }, qui vaut { $count } points
  }
token-lost = Âge { $age } : une défaite contre { $name }, qui coûte 1 point
token-worth = Points pour ce conflit : { $points }
your-choice = À vous de choisir
waiting-for = On attend { $names }
name-away = { $name } (absent)
wonders-out-of-time = { $name } a dépassé son temps : la pendule a choisi.
hand-over-cards = Les mains sont secrètes : les autres détournent les yeux.
computer-choosing = L’ordinateur choisit…
nothing-played = Les cartes de chaque tour apparaissent ici
watching-wonders = Voici les cartes qui viennent d’être jouées. Choisissez un joueur, en haut, pour voir sa cité.
resigned = Vous avez abandonné
resign-wonders = Vous ne pourrez plus gagner. Si d’autres personnes jouent, l’ordinateur prendra votre place pour qu’elles finissent.
leave-host = Vous hébergez la partie : partir y met fin pour tout le monde.

## Seven Wonders: cards

card-kind = { $colour ->
    [wonder] merveille
    [token] jeton Progrès
    [brown] matières premières (marron)
    [grey] produits (gris)
    [yellow] commerce (jaune)
    [red] armée (rouge)
    [green] science (vert)
    [blue] civil (bleu)
   *[purple] guilde (violet)
  }
coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
  }
amount = { $count } { $resource ->
    [wood] bois
    [stone] pierre{ $count ->
        [one] {""}
       *[other] s
      }
    [clay] argile{ $count ->
        [one] {""}
       *[other] s
      }
    [ore] minerai{ $count ->
        [one] {""}
       *[other] s
      }
    [glass] verre{ $count ->
        [one] {""}
       *[other] s
      }
    [papyrus] papyrus
   *[textile] tissu{ $count ->
        [one] {""}
       *[other] s
      }
  }
costs = Coûte { $list }.
costs-nothing = Ne coûte rien.
no-cost = Sans coût
chain-from = Gratuit si vous avez : { $list }.
chain-to = Rend gratuit plus tard : { $list }.
gives-makes = Produit { $list }.
gives-one-of = Produit { $list }, au choix à chaque construction.
gives-points = { $count ->
    [one] Vaut { $count } point.
   *[other] Vaut { $count } points.
  }
gives-coins = { $count ->
    [one] Rapporte { $count } pièce, une fois.
   *[other] Rapporte { $count } pièces, une fois.
  }
gives-shields = { $count ->
    [one] Ajoute { $count } bouclier pour les conflits.
   *[other] Ajoute { $count } boucliers pour les conflits.
  }
gives-science = { $symbol ->
    [compass] Un compas.
    [gear] Un rouage.
    [tablet] Une tablette.
   *[any] Le symbole scientifique qui rapporte le plus.
  } Les symboles identiques valent leur nombre au carré, et chaque série de trois différents rapporte 7 points de plus.
raw-materials = Le bois, la pierre, l’argile et le minerai
goods = Le verre, le papyrus et le tissu
gives-discount = { $kind } coûtent 1 pièce au lieu de 2 chez { $from ->
    [left] le voisin de gauche
    [right] le voisin de droite
   *[left-right] les deux voisins
  }.
gives-coins-per = { $count ->
    [one] À la construction, { $count } pièce par { $each }.
   *[other] À la construction, { $count } pièces par { $each }.
  }
gives-points-per = { $count ->
    [one] À la fin, { $count } point par { $each }.
   *[other] À la fin, { $count } points par { $each }.
  }
item-card = carte { $colour ->
    [brown] marron
    [grey] grise
    [yellow] jaune
    [red] rouge
    [green] verte
    [blue] bleue
   *[purple] violette
  }
item-stage = étape bâtie
item-defeat = défaite
counted-in = { $items } { $cities ->
    [own] de cette cité
    [left] du voisin de gauche
    [right] du voisin de droite
    [left-right] des deux voisins
    [left-own] de cette cité et de celle de gauche
    [own-right] de cette cité et de celle de droite
   *[left-own-right] de cette cité et des deux voisines
  }
gives-power = { $power ->
    [free_build] Une fois par âge, construisez une carte sans payer son coût.
    [copy_guild] À la fin, comptez comme vôtre une guilde d’un voisin.
    [seventh_card] Jouez la dernière carte de chaque âge au lieu de la défausser.
   *[from_discard] À la fin du tour, construisez gratuitement une carte de la défausse.
  }
price-free = Gratuit
price-free-text = Votre cité a tout ce qu’il faut.
price-chain = Par chaînage
price-chain-text = Un de vos bâtiments rend celui-ci gratuit.
price-pay = Payer
price-pay-text = Il vous en coûtera { $coins }, achats aux voisins compris.
price-dear = Trop cher
price-dear-text = Il faudrait { $coins }, et vous en avez moins.
price-lacks = Manque
price-lacks-text = Même avec ce que vendent vos voisins, il vous manque { $list }.
price-built = Déjà construit
price-worth = Vaut
guild-worth = Points qu’une copie ajouterait à votre score : { $count }

## Seven Wonders: choosing

prompt-card = Choisissez une carte
prompt-card-text = Construisez-la, faites-en la prochaine étape de votre merveille, ou vendez-la.
prompt-rest = Le reste de la main ira à { $name }.
prompt-last = C’est le dernier tour de l’âge, avant les conflits.
prompt-hover = Pointez une icône, ou maintenez-la, pour la lire.
prompt-free-build = Votre merveille peut construire une carte gratuitement à cet âge.
prompt-side = Choisissez une face
prompt-side-text = La face A est plus simple, et la face B a plus de pouvoirs. Pointez une étape, ou maintenez-la, pour la lire.
play-side = Jouer la face { $side }
prompt-seventh = Votre septième carte
prompt-seventh-text = Votre merveille vous laisse jouer aussi la dernière carte de l’âge. Choisissez-la, puis construisez-la, faites-en une étape, ou vendez-la.
prompt-discards = La défausse
prompt-discards-text = Votre merveille construit gratuitement une de ces cartes.
take-card = Construire cette carte
take-nothing = Ne rien prendre
prompt-guild = Copiez une guilde
prompt-guild-text = Votre merveille compte comme vôtre une guilde de vos voisins. Choisissez l’une d’elles.
copy-guild = Copier cette guilde
power-title = Un pouvoir de merveille
power-waits = { $phase ->
    [SeventhCard] { $name } joue une septième carte.
    [Discards] { $name } fouille la défausse.
   *[Guild] { $name } copie la guilde d’un voisin.
  }
use-build = Construire
use-stage = Bâtir une étape
use-stage-text = La carte va face cachée sous votre merveille, et vous payez le coût de l’étape au lieu du sien.
use-free = { $verb } gratuitement
use-for = { $verb } : { $coins }
use-power = Gratuit, une fois à cet âge
use-sell = Vendre pour { $coins }
use-sell-text = La carte va face cachée dans la défausse.
pay-title = Qui payez-vous ?
pay-to = { $coins } à { $name }
chosen-title = Vous avez choisi
chosen-text = Vous pouvez changer d’avis jusqu’à ce que le dernier joueur ait choisi.
will-side = Vous jouerez la face { $side }.
will-build = Vous construirez : { $card }.
will-stage = Vous bâtirez une étape avec : { $card }.
will-sell = Vous vendrez : { $card }.
just-played = Dernier coup
last-turn = Tour précédent – { $text }
deed-stage = Étape bâtie
deed-sell = Carte vendue
deed-decline = Rien de pris
did-build = Construction de « { $card } ».
did-chain = Construction de « { $card } » par chaînage.
did-free = Construction de « { $card } » grâce à la merveille.
did-take = Construction de « { $card } », prise dans la défausse.
did-copy = Copie de « { $card } ».
did-pay = { $name } a reçu { $coins }.
did-earn = Cela a rapporté { $coins }.
did-receive = { $name } vous a payé { $coins }.

## Seven Wonders: conflicts and scores

conflicts-title = Les conflits de l’âge { $age }
conflicts-text = { $count ->
    [one] De deux voisins, celui qui a le plus de boucliers gagne { $count } point, et l’autre en perd 1.
   *[other] De deux voisins, celui qui a le plus de boucliers gagne { $count } points, et l’autre en perd 1.
  }
against = contre
final-scores = Scores finaux
scores-so-far = Scores à cet instant
scores-so-far-text = Comme si la partie finissait maintenant.
wonders-win = { $winners ->
    [one] { $names } gagne avec { $points } points.
   *[other] { $names } se partagent la victoire avec { $points } points.
  }
won-on-coins = Les pièces ont départagé.
rematch-wanted = Pour une autre partie : { $names }.
see-table = Voir la table
left-the-game = A quitté la partie
score-conflicts = Conflits
score-treasury = Pièces (1 pour 3)
score-wonder = Merveille
score-civic = Bâtiments civils
score-commerce = Commerce
score-guilds = Guildes
score-science = Science
score-total = Total

## Seven Wonders: help and refusals

help-wonders-turn = Tous choisissent une carte en même temps, et la construisent, en font une étape de leur merveille, ou la vendent 3 pièces. Puis les mains tournent. Il y a trois âges de six tours.
help-paying = Payer
help-wonders-paying = Les ressources ne s’épuisent pas : elles resservent à chaque tour. Ce qui manque s’achète aux deux voisins, 2 pièces l’unité. Le bas de chaque carte dit ce qu’elle coûterait.
help-chains = Chaînages
help-wonders-chains = Certains bâtiments en rendent un autre gratuit, et chaque carte nomme ses liens. Une cité n’a jamais deux fois la même carte.
help-conflicts = Conflits
help-wonders-conflicts = Après chaque âge, vous comparez vos boucliers à ceux de chaque voisin. Une victoire vaut 1, puis 3, puis 5 points, et une défaite en coûte 1.
help-wonders-winning = Le plus de points l’emporte : conflits, 1 pour 3 pièces, étapes, cartes bleues et jaunes, guildes et science. Les symboles scientifiques identiques valent leur nombre au carré, et chaque série de trois différents rapporte 7 points de plus.
help-table = La table
help-wonders-table = Votre cité est entre celles de vos voisins. Choisissez un joueur, en haut, pour voir la sienne. Pointez ou maintenez une icône ou une carte pour la lire.
refused-wrong_round = Ce tour a déjà été joué.
refused-wrong_phase = Ce n’est pas ce qui est demandé maintenant.
refused-not_in_hand = Cette carte n’est pas dans votre main.
refused-already_built = Votre cité a déjà cette carte.
refused-wonder_complete = Votre merveille est achevée.
refused-lacks_resources = Il vous manque des ressources, même avec ce que vendent vos voisins.
refused-too_dear = Vous n’avez pas assez de pièces.
refused-bad_payment = Ce paiement n’achète pas ce qu’il vous faut.
refused-no_free_build = Vous n’avez plus de construction gratuite à cet âge.
refused-not_in_pile = Cette carte n’est pas dans la défausse.
refused-no_such_guild = Aucun de vos voisins n’a cette guilde.
refused-side_forbidden = Cette face ne se joue pas à sept cartes par âge.
problem-damaged_save = ce n’est pas une partie entière de Sept Merveilles : { $cause }
go-on = Continuer
passing-text = Après chaque tour, les mains passent à gauche aux âges I et III, et à droite à l’âge II.
discards-text = Les cartes vendues, ou restées en main à la fin d’un âge. Elles sont face cachée.
has-left = { $name } a quitté la partie, et l’ordinateur joue à sa place.
next-stage = La prochaine étape de votre merveille
age-seventh = Âge { $age }  ·  Septième carte
or-the-computer = Ou affrontez l’ordinateur :
setup-side = { $side ->
    [1] Bleu attaque en premier.
   *[2] Rouge se déplace en premier.
  }
problem-damaged_replay = ce n’est pas une partie à revoir entière : { $cause }
refused-no_such_record = Le serveur n’a pas cette partie terminée, ou elle est fermée aux espions.

## Preferences and themes

menu-preferences = Préférences…
start-preferences = Préférences
start-preferences-text = Langue, thème, vitesse et signaux
prefer-language = Langue
prefer-theme = Thème
prefer-speed = Vitesse des animations
speed = { $speed ->
    [slow] Lente
    [fast] Rapide
    [instant] Directe
   *[normal] Normale
  }
prefer-warning = Demander avant de finir un tour inachevé
prefer-threats = Montrer où l’ennemi peut frapper
prefer-bell = Sonner quand une partie en réseau m’attend
prefer-local-network = Chercher les parties du réseau local, et y annoncer les miennes
preferences-unread = Vos préférences sont illisibles
preferences-unread-text = Les réglages par défaut s’appliquent, sans le réseau local. Rien n’est retenu tant que le fichier n’est pas corrigé ou supprimé.
theme-title = { $name ->
    [classic] Classique
   *[other] { $name }
  }
theme-fallback = Les images et les textes d’origine les remplacent.
theme-missing = Le thème « { $name } » n’existe pas.
theme-empty = Le dossier ne contient aucun fichier de thème.
theme-too-large = le fichier est trop gros, ou trop imbriqué
theme-not-svg = ce n’est pas un dessin SVG
theme-no-message = le message « { $id } » n’existe pas
theme-bad-argument = « { $id } » utilise une valeur que le message d’origine n’a pas
title-your-turn = ● À vous – Wargame
connect-nearby = Sur votre réseau
connect-recent = Serveurs récents
connect-searching = Une partie hébergée sur votre réseau apparaîtra ici.
connect-not-searching = La recherche est désactivée. Voir les préférences.
connect-no-recent = Les serveurs visités apparaîtront ici.

## Aids to planning

undo = Défaire
redo = Refaire
undo-text = Annule le dernier changement de votre plan.
redo-text = Rétablit ce que vous avez défait.
next-unit = Unité suivante
next-unit-text = Choisit la prochaine unité sans ordre qui peut agir.
no-next-unit = Aucune unité sans ordre ne peut agir.
next-is-inside = { $unit } est dans { $host }. Choisissez sa destination.
threats = Menaces
threats-text = Marque les cases que l’ennemi peut frapper. Un coin : de là où il est. Un anneau : après un déplacement.
threats-key = Un coin rouge : à portée. Un anneau rouge : à portée après un déplacement.
danger-near = À portée
danger-far = Après un déplacement
hint = Conseil
hint-text = Montre ce que l’ordinateur ferait du reste de votre tour.
hint-coming = L’ordinateur réfléchit…
hint-shown = { $count ->
    [0] L’ordinateur finirait le tour ici.
    [one] L’ordinateur ajouterait { $count } ordre, montré en violet.
   *[other] L’ordinateur ajouterait { $count } ordres, montrés en violet.
  }
follow-hint = Suivre le conseil
follow-hint-text = Ajoute ces ordres à votre plan. Vous pourrez les défaire.
unused-title = Finir le tour sans tout attaquer ?
unused-text = { $count ->
    [one] { $count } unité a un ennemi à portée, et aucun ordre.
   *[other] { $count } unités ont un ennemi à portée, et aucun ordre.
  }
unused-show = Montrer
unused-end = Finir quand même
minimap = Vue d’ensemble
choice-build = Construire { $card }
choice-stage = Bâtir une étape avec { $card }
choice-sell = Vendre { $card }
choice-power = Construire { $card } par le pouvoir de la merveille
choice-copy = Copier { $card }

## Replays

start-replay = Revoir une partie
start-replay-text = Tour par tour, tous secrets dévoilés
menu-replay = Ouvrir une partie à revoir…
review = Revoir la partie
not-a-replay = C’est une position, et non une partie entière. Ouvrez-la avec « Charger ».
replay-summary = { $count ->
    [one] { $count } tour à revoir
   *[other] { $count } tours à revoir
  }
replay-first = Début
replay-back = ← Reculer
replay-on = Avancer →
replay-last = Fin
play = Lecture
pause = Pause
export = Exporter…
export-title = Exporter la partie
folder-replays = À revoir
play-on = Rejouer d’ici…
replay-chart = Courbe
chart-strength = La vie de chaque armée. Choisissez un moment.
chart-points = Les points des cités, au fil des trois âges.
film-attacks = { $name } attaque
film-moves = { $name } se déplace
film-plans = Les flèches sont les deux plans secrets.
film-end = La fin
film-no-choice = N’a rien à choisir cette fois.
film-other-hands = Choisissez un joueur, en haut, pour voir sa main.
film-click-seat = Ouvrez pour voir cette main.
lobby-finished = Parties finies
lobby-no-records = Aucune partie finie n’est enregistrée ici.

## Making maps

start-editor = Éditeur de cartes
start-editor-text = Dessiner une carte, et y jouer
setup-edit = Modifier
setup-random = Carte au hasard
random-seed = N°
random-another = Autre
random-cramped = Avec ces règles, aucune carte équitable de cette taille n’est possible. Essayez plus grand.
not-a-map = Ce n’est ni une carte ni une sauvegarde du wargame.
save-map-title = Enregistrer la carte
drop-map-title = Quitter sans enregistrer la carte ?
drop-map-text = La carte de l’éditeur a des changements qui ne sont dans aucun fichier.
neutral = Neutre
tool-pointer = Pointeur
tool-eraser = Gomme
tool-pointer-text = Choisissez une pièce pour la régler. Glissez pour défiler.
tool-eraser-text = Glissez pour ôter des pièces. Le clic droit en ôte aussi.
tool-terrain-text = Glissez pour peindre. Deux doigts ou le clic droit font défiler.
tool-unit-text = Choisissez une case, ou un abri de son camp.
tool-building-text = Choisissez une case.
map-clear = Effacer
map-details = Nom et taille…
map-try = Essayer
map-host = Héberger…
map-brush = Pinceau { $size } × { $size }
map-symmetry = { $rank ->
    [0] Sans symétrie
    [1] Symétrie centrale
    [2] Miroir gauche-droite
   *[3] Miroir haut-bas
  }
map-symmetry-text = Tout ce que vous dessinez l’est aussi en face, pour l’autre camp.
map-mirror = Refléter
map-mirror-text = Copie la moitié gauche, ou celle du haut, sur l’autre.
map-columns = Colonnes
map-rows = Lignes
map-size-text = Le plateau change de taille à droite et en bas.
map-hq-wins = Entrer dans le quartier général ennemi fait gagner
map-experience = Expérience
map-inside = À l’intérieur : { $units }
map-nobody-inside = Pour y mettre une unité, choisissez cette case avec son outil.
map-lacks-unit = { $side } : il faut une unité.
map-lacks-hq = { $side } : il faut un quartier général.
map-extra-hq = { $side } : un seul quartier général est permis.
map-ready = Prête à jouer.
map-fair = Prête à jouer. La ruée la plus rapide vers un quartier général prend { $moves } déplacements.
map-rushed = { $side } peut prendre le quartier général au déplacement { $moves }. Il en faudrait { $fair }.

## The help's tables and keys

help-basics = L’essentiel
help-units = Unités
help-ground = Terrain
help-damage = Dégâts
help-cards = Cartes
help-boards = Merveilles
help-keys = Clavier
table-life = Vie
table-capacity = Capacité
table-cost = Coût
table-repair = Réparation
table-age = Âge { $age }
table-units-text = Ce sont des unités fraîches. Un abri accueille des unités tant que leurs charges tiennent dans sa capacité.
table-ground-text = Un déplacement est un chemin dont les coûts ne dépassent pas le mouvement de l’unité. Un pas en diagonale coûte autant qu’un pas droit.
table-damage-text = La vie que chaque unité de la liste ôte à chaque autre, si toutes deux sont fraîches.
table-cards-text = Le coût est à droite de chaque carte. Pointez une carte, ou maintenez-la, pour la lire.
keys-anywhere = Partout
keys-anywhere-text = Tab, flèches: Aller de bouton en bouton
    Entrée, Espace: Appuyer dessus
    Échap: Lâcher, revenir ou passer
    Alt+P, A, E: Ouvrir un menu
    F1: Cette aide
keys-board = Sur le plateau
keys-board-text = Flèches: Déplacer le curseur
    Entrée, Espace: Cliquer à sa place
    Maj+flèches: Faire défiler
    +  −  0: Zoomer, ou tout montrer
    Page préc., suiv.: Relire le journal
keys-plan = Le plan
keys-plan-text = N: Unité suivante sans ordre
    A: Viser sa cible suivante
    U, R: Défaire, refaire
    T: Montrer les menaces
    H, F: Demander un conseil, le suivre
    C: Discuter
    Ctrl+E: Finir le tour
keys-replay = Pour revoir, et dans l’éditeur
keys-replay-text = Gauche, Droite: Reculer ou avancer
    Début, Fin: Aller au début ou à la fin
    Espace: Lecture ou pause
    N, P: Outil suivant ou précédent
    Suppr: Ôter une pièce
keys-cards = Choisir
keys-cards-text = 1 à 7: Choisir une carte, ou qui payer
    B: La construire
    W: Bâtir une étape
    S: La vendre
    H: Demander un conseil
keys-table-text = Maj+flèches: Lire les icônes une à une
    L: Journal
    C: Discuter

## The tutorial

start-tutorial = Apprendre le wargame
start-tutorial-text = Une partie guidée de cinq minutes
lesson-leave = Quitter la leçon
lesson-not-that = Pas encore : suivez la leçon, en haut. L’anneau violet montre où.
lesson-watch = Regardez
lesson-watch-text = Une fois les deux plans faits, ils sont joués : d’abord les attaques, puis les déplacements.
lesson-attack = L’un attaque, l’autre se déplace
lesson-attack-text = Vous êtes Bleu, et ce tour-ci vous attaquez. Choisissez votre blindé, dans l’anneau violet, puis l’infanterie rouge. Il n’y a pas de dés : le résultat exact s’affiche avant que l’ordre soit donné.
lesson-secret = Les plans sont secrets
lesson-secret-text = Rien n’est encore arrivé : un ordre n’est qu’un plan, que Rouge ne voit pas et que vous pouvez défaire. Appuyez sur le bouton jaune, en bas à droite.
lesson-move = À votre tour d’avancer
lesson-move-text = La cavalerie rouge s’est approchée. Choisissez votre artillerie : les cases claires sont à sa portée. Forêt, montagne et eau coûtent plus que la plaine. Choisissez la case entourée.
lesson-capture = Capturer un bâtiment
lesson-capture-text = Entrer dans un bâtiment neutre ou ennemi le capture, et nul n’attaque une unité à l’abri. Envoyez votre infanterie blessée à l’hôpital.
lesson-board = Monter dans le camion
lesson-board-text = Un camion va plus vite que la marche. Choisissez votre infanterie d’élite, puis le camion.
lesson-drive = Le conduire
lesson-drive-text = Les ordres s’enchaînent : le camion peut partir dans le même tour. Choisissez-le, appuyez sur le bouton jaune, puis choisissez la case entourée.
lesson-sequence = Les tirs passent d’abord
lesson-sequence-text = Rouge attaque ce tour-ci, et frappe vos unités là où elles étaient. Finissez le tour, et regardez votre infanterie.
lesson-range = Frapper de loin
lesson-range-text = Votre infanterie a riposté, comme tout survivant dont l’attaquant est à portée. Votre artillerie est trop loin pour que la cavalerie réponde. Choisissez-la, puis la cavalerie.
lesson-focus = Concentrer le feu
lesson-focus-text = L’étiquette sur la cavalerie totalise ce que votre plan lui inflige. Une unité blessée frappe moins fort : attaquez-la aussi avec votre blindé.
lesson-repair = Réparer
lesson-repair-text = Vos bâtiments rendent de la vie, à tout tour. Choisissez l’hôpital, appuyez sur « Réparer… » près de votre infanterie, puis sur « Réparer ».
lesson-rest = Réparer prend du temps
lesson-rest-text = Votre infanterie se reposera au prochain tour. Finissez le tour.
lesson-approach = Viser le quartier général
lesson-approach-text = On gagne en détruisant toutes les unités ennemies, ou en entrant dans le quartier général ennemi. Rouge a laissé le sien ouvert. Conduisez le camion jusqu’à la case entourée.
lesson-storm = Descendre, et entrer
lesson-storm-text = Un passager peut descendre dans le tour où son camion roule. Choisissez le camion, faites sortir votre unité, et choisissez le quartier général rouge.
lesson-win = Gagner
lesson-win-text = Les unités à l’intérieur ne défendent pas un quartier général : dans vos parties, barrez la route du vôtre. Finissez le tour.
lesson-done-text = Vous savez tout des règles classiques, et « Nouvelle partie » propose une première bataille. La Grande Guerre, qu’une nouvelle table offre d’abord, ajoute le couvert, le ravitaillement et le combat depuis les bâtiments. La campagne l’enseigne pas à pas.
film-events = Ce qui en résulte
result-shared = { $names } partagent la victoire
replace-map-title = Remplacer votre carte ?
map-lacks-both = { $side } : il faut une unité et un quartier général.
map-turn-limit = Limite de tours (0 : aucune)

## What is wrong with a ruleset, a card file, a save or a replay. The English is the readers’ own.

cause-syntax = la syntaxe est incorrecte ou le texte s’arrête trop tôt
cause-wrong-game = son « game » est « { $found } »
cause-long-replay = elle a plus de { $turns } tours ou de { $orders } ordres
cause-player-count = son nombre de joueurs est de { $found }
cause-in-board = son plateau de départ est incorrect
cause-after-the-end = elle continue après la fin, au tour { $turn }
cause-wrong-result = ses tours ne mènent pas à son « result »
cause-no-order = au tour { $turn }, « { $found } » n’est pas un ordre
cause-refused-order = au tour { $turn }, l’ordre « { $found } » est contraire aux règles
cause-bad-winner = son vainqueur est la place { $found }
cause-bad-reason = « { $found } » n’est pas une façon de finir une partie
cause-large-cards = il y a plus de { $limit } octets
cause-in-cards = dans ses cartes, { $cause }
cause-players-for-boards = son nombre de joueurs est de { $found }, pour { $boards } plateaux
cause-long-save = elle a plus de { $limit } coups
cause-refused-move = le coup { $number } est contraire aux règles
cause-wrong-board = la place { $seat } ne peut pas avoir le plateau { $board }, face { $side }
cause-wrong-deck = son paquet de l’âge { $age } n’est pas celui de { $players } joueurs
cause-no-such-card = aucune carte ne s’appelle « { $found } »
cause-no-such-wonder = aucune merveille ne s’appelle « { $found } »
cause-no-such-token = aucun jeton ne s’appelle « { $found } »
cause-no-such-seat = il n’y a pas de place { $found } : on attend 1 ou 2
cause-bad-deal = dans sa donne, « { $key } » demande { $count } éléments, dont aucun n’est donné deux fois
cause-bad-age = l’âge { $age } demande { $cards } de ses cartes, toutes différentes, et { $guilds } guildes
problem-barred_terrain = « { $found } » ne peut pas être sur le terrain « { $terrain } »
problem-not_taken = « { $host } » n’accueille pas une unité comme « { $found } »
problem-no_objective = « points-to-win » demande un bâtiment qui rapporte des points
problem-damaged_duel = ce n’est pas une partie entière de Duel : { $cause }
cause-unknown-key = clé « { $found } » inconnue : on attend { $known }
cause-unknown-value = valeur « { $found } » inconnue : on attend { $known }
cause-missing-key = il manque la clé « { $key } »
cause-repeated-key = cette clé est donnée deux fois
cause-wrong-type = cette valeur n’est pas du type attendu
cause-wrong-value = cette valeur est hors des limites
cause-format-zero = les formats se comptent à partir de 1
cause-invisible = il y a ici un caractère invisible, { $found }, comme souvent dans un texte collé : effacez-le, ou tapez une espace simple
cause-bad-number = « { $found } » ne convient pas : on attend un entier de { $min } à { $max }
cause-bad-name = un nom a de 1 à { $limit } caractères, sans caractère de contrôle
cause-bad-range = « { $found } » ne convient pas : on attend [minimum, maximum], chacun de 1 à { $limit }
cause-bad-code = « { $found } » ne convient pas : un code a de 1 à { $limit } lettres de A à Z, ou « _ »
cause-type-count = le nombre de tables [[{ $table }]] est de { $found } : on en attend de 1 à { $limit }
cause-no-headquarters = aucun bâtiment n’a « headquarters = true », et il en faut un à chaque joueur
cause-repeated-terrain = un autre terrain a déjà le code « { $found } »
cause-repeated-piece = une autre pièce a déjà le code « { $found } »
cause-newer-key = « { $found } » demande « format = 2 » en tête du fichier
cause-unknown-class = aucune unité n’a la classe « { $found } » : les classes sont { $expected }
cause-too-many-states = life * (max_xp + 1) fait { $found } sur l’ensemble des unités : la limite est de { $limit }
cause-too-many-pairs = les points d’attaque et de défense forment { $found } paires : la limite est de { $limit }
cause-in-formula = dans la formule « { $name } » : { $cause }
cause-long-formula = elle dépasse { $limit } caractères
cause-not-a-number = « { $found } » n’est pas un nombre
cause-unknown-name = nom « { $found } » inconnu : on attend { $expected }
cause-no-operator = on attend un opérateur avant « { $found } »
cause-no-operand = on attend un nombre, un nom ou « ( » avant « { $found } »
cause-ends-before-operand = il manque à la fin un nombre, un nom ou « ( »
cause-no-sign = on attend « { $expected } » avant « { $found } »
cause-ends-before-sign = il manque « { $expected } » à la fin
cause-for-unit = la formule « { $name } », pour « { $unit } » avec hp = { $hp } et xp = { $xp }, { $cause }
cause-for-points = la formule « { $name } », pour attack_points = { $attack } et defence_points = { $defence }, { $cause }
cause-no-result = divise par zéro ou déborde
cause-large-result = donne plus de { $limit }
cause-negative-result = donne { $found } : entourez-la de max(0, ...)
cause-fractional-result = donne { $found }, qui n’est pas entier : entourez-la de ceil, floor ou round
cause-card-count = il y a { $found } cartes : la limite est de { $limit }
cause-board-count = le nombre de plateaux est de { $found } : on en attend de { $min } à { $max }
cause-guild-count = le nombre de guildes est de { $found }, et { $players } joueurs en tirent { $expected }
cause-deck-size = à l’âge { $age }, le nombre de cartes pour { $players } joueurs est de { $found } : on en attend { $expected }
cause-repeated-card = une autre carte porte ce nom
cause-repeated-board = un autre plateau porte ce nom
cause-guild-copies = une guilde n’a pas de « copies », puisqu’elle est tirée au sort
cause-no-copies = sans « copies », elle n’est dans aucun paquet
cause-bad-copy = « copies » contient { $found } : on attend de { $min } à { $max } joueurs
cause-card-power = seule une étape peut donner un pouvoir
cause-unknown-chain = « free_with » contient « { $found } », qui n’est le nom anglais d’aucune autre carte
cause-stage-count = le nombre d’étapes de la face { $side } est de { $found } : on en attend de 1 à { $limit }
cause-seventh-card = « seventh_card » est réservé à la face B, car la face A se joue quand chacun a sept cartes
cause-gives-nothing = elle ne donne rien
cause-makes-too-much = « makes » dépasse { $limit } unités
cause-bad-one-of = « one_of » demande au moins deux ressources, chacune une fois
cause-bad-of = « of » demande au moins un élément, chacun une fois
cause-bad-in = « in » demande au moins une cité, chacune une fois
cause-bad-from = « from » demande « left », « right » ou les deux
cause-bad-counted = « { $found } » ne convient pas : on attend une couleur de carte, « stage » ou « defeat »
cause-unknown-resource = ressource « { $found } » inconnue : on attend { $expected }
cause-large-cost = ce coût compte { $found } unités de ressources : la limite est de { $limit }
cause-in-stage = face { $side }, étape { $number } : { $cause }
cause-named = { $name } : { $cause }
cause-bad-id = « { $found } » : un identifiant a de 1 à { $limit } minuscules de a à z, chiffres ou « - »
cause-bad-text = un texte a de 1 à { $limit } caractères, sans caractère de contrôle
cause-repeated-mission = une autre mission a déjà l’identifiant « { $found } »
cause-map-elsewhere = « { $found } » est un chemin : une carte se trouve à côté du fichier de sa campagne
cause-in-map = la carte « { $found } » est inutilisable : { $detail }
cause-not-a-new-game = la carte d’une mission est au tour 1, et n’a pas de vainqueur
cause-off-map = { $found } est hors de la carte : colonnes et rangées se comptent depuis 0
cause-no-building = la carte n’a pas de bâtiment en { $found }
cause-no-ward = le premier camp n’a pas d’unité en { $found }
cause-no-such-type = les règles n’ont pas d’unité « { $found } », seulement { $known }
cause-repeated-cell = la case { $found } est citée deux fois
cause-too-few-units = le premier camp peut avoir au plus { $limit } unités
cause-empty-event = il faut « says » ou « arrive » dans un événement
cause-barred-cell = le terrain en { $found } est interdit à « { $unit } »
cause-goal-cells = cet objectif demande de { $min } à { $max } cases
cause-goal-settled = cet objectif est atteint, ou perdu, avant le premier tour
cause-too-many = une mission a au plus { $limit } entrées de « { $what } »
cause-wrong-answer = cette solution ne résout pas le problème contre toute réponse
cause-no-puzzle = cette tâche ne peut pas être donnée au joueur dans cette position

## The start screen, browsers and phones

blurb-wargame = Deux armées préparent chaque tour en secret. Pas de dés.
blurb-wonders = Trois à sept cités se passent des cartes, trois âges durant.
start-solo = Contre l’ordinateur
start-friends = Avec des amis
start-lobby = Salon et mes parties
start-lobby-text = Rejoignez une table, regardez, ou reprenez
start-challenges = { $count ->
    [one] Un défi vous attend
   *[other] { $count } défis vous attendent
  }
start-turns = { $count ->
    [one] À vous dans une partie
   *[other] À vous dans { $count } parties
  }
start-shared = À plusieurs sur cet écran
start-help-text = Les règles de chaque jeu
setup-link = Par un lien
menu = Menu
welcome-title = On vous invite à jouer
welcome-text = Sous quel nom les autres joueurs vous verront-ils ?
copy-link = Copier le lien
link-copied = Lien copié
link-text = Vos amis scannent ce code, ou ouvrent le lien dans un navigateur.
link-local = Ce lien ne fonctionne que sur l’ordinateur du serveur.
offline = Vous êtes hors ligne, ou le serveur l’est. Vous reviendrez ici dès qu’il répondra.
offline-stopped = Vous reviendrez ici dès qu’il répondra de nouveau.
no-storage-title = Ce navigateur ne garde rien
no-storage-text = Vous pouvez jouer, et recharger la page. Mais si vous fermez cet onglet, vous perdez vos places et vos préférences.
chat-title = Discussion
chat-send = Envoyer
log-title = Journal
board-name = Le plateau. Les flèches parcourent ses cases, et Entrée en choisit une.
board-outside = On n’embarque pas dans un bâtiment. Faites d’abord sortir le transport.
board-inshore = Il est trop au large pour embarquer. Amenez-le d’abord sur un haut-fond.
tap-again = Touchez encore cette case pour confirmer.
tools-before = Outils précédents
tools-after = Autres outils
to-hand = Retour aux cartes
waiting-for-others = En attente des autres
passing-short = { $to ->
    [left] On passe à gauche
   *[other] On passe à droite
}

## The club: the lobby
club-play = Jouer
club-ratings = Classement
club-tournaments = Tournois
club-account = Compte
club-moderation = Modération
club-reports = À traiter ({ $count })
club-refused = Cela n’a pas marché
club-no-answer = Le club ne répond pas. Réessayez dans un instant.
guest = { $name } (invité)
former-member = Un ancien membre
members-only = Ce club est réservé à ses membres. Connectez-vous pour jouer.
lobby-present = En ligne : { $count }
lobby-members = Membres…
members-title = Membres en ligne
lobby-report = Signaler…
lobby-challenged = Vous défie
lobby-unread = ● Message
terms-rated = Classée
terms-tournament = Tournoi
terms-challenge = Défi
setup-rated = Partie classée
club-title = Le club
answer-later = Plus tard
new-rating = Votre classement passe à { $rating } ({ $change }).
offer-by-lot = Les camps sont tirés au sort.
quick-game = Partie rapide
quick-game-text = Vous jouerez avec qui cherche la même partie.
find-game = Chercher
challenge = Défier…
challenge-title = Défier un membre
send-challenge = Lancer le défi
decline = Refuser
choice-game = Jeu
choice-pace = Cadence
choice-format = Formule
pace-live = En direct
pace-day = 1 jour par tour
pace-three-days = 3 jours par tour
pace-none = Sans pendule
waiting-challenge = { $name } a reçu votre défi.
waiting-quick = Le prochain joueur à demander cette partie rapide prendra place ici.
waiting-quick-title = { $game } : recherche d’un adversaire
next-game = Partie suivante
has-come = { $name } prend place.
has-gone = { $name } s’en va.
end-removed = La personne qui a créé la table vous en a retiré.
end-declined = Votre défi est refusé.
confirm = Confirmer
done = Terminé

## The club: accounts
field-member = Nom du membre
field-code = Code
field-password = Mot de passe
field-new-password = Nouveau mot de passe
field-mail = Adresse de courriel
field-ip-address = Adresse IP
field-reason = Motif, si vous voulez
account-pitch = Avec un compte, vos parties vous suivent sur tous vos appareils, on vous prévient quand c’est à vous, et vous avez accès aux parties classées et aux tournois. Vous gardez les parties commencées ici.
account-insecure = Cette connexion n’est pas chiffrée : aucun mot de passe ne peut y passer. L’administration du club peut activer HTTPS, ou autoriser les mots de passe sur un réseau domestique.
sign-in = Connexion
sign-up = Créer un compte
sign-out = Déconnecter
choose-password = Mot de passe, de 8 caractères au moins
use-password = J’ai déjà un compte
use-code = Utiliser un code
use-code-title = Connexion par code
use-code-text = Un appareil déjà connecté en affiche un dans Compte, Ajouter un appareil. N’utilisez que votre propre code. Une invitation va dans Créer un compte, et un code de l’admin dans Mot de passe perdu.
lost-password = Mot de passe perdu
recover-title = Choisir un nouveau mot de passe
recover-text = Saisissez votre code de secours, ou un code de l’administration du club.
recovery-code-title = Gardez votre code de secours
recovery-code-text = Si vous perdez votre mot de passe, ce code permet d’en choisir un autre. Notez-le maintenant : il ne sera plus affiché, et il remplace tout code précédent.
copy-code = Copier le code
code-copied = Code copié
session-not-kept = La connexion a réussi, mais cet appareil ne peut pas la retenir : { $cause }
signed-in-as = Votre compte : { $name }
my-profile = Mon profil
devices = Appareils
this-device = Cet appareil
unnamed-device = Un programme
last-used = Utilisé le { $date }
add-device = Ajouter un appareil
add-device-text = Sur l’autre appareil, scannez ceci, ou choisissez Connexion puis Utiliser un code. Il sert une fois, pendant cinq minutes.
revoke = Déconnecter l’appareil
sign-out-others = Déconnecter les autres
revoke-text = Un appareil déconnecté ne peut plus jouer vos parties.
change-password = Changer de mot de passe…
change-password-title = Changer de mot de passe
change-password-text = Vos autres appareils seront déconnectés.
export-data = Télécharger mes données
export-done = Le fichier est enregistré
delete-account = Supprimer mon compte…
delete-account-title = Supprimer votre compte ?
delete-account-text = Vous perdez vos parties en cours, vos classements et vos messages. Les parties finies restent, sans votre nom. C’est définitif.
delete-for-good = Supprimer pour de bon

## The club: notices and holidays
notices = Avis de tour
notices-text = Une fenêtre ou un onglet ouvert vous prévient toujours.
notices-push = Sur cet appareil
notices-mail = Par courriel
notices-room = Dans la messagerie du club
is-on = Oui
is-off = Non
push-failed = Ce navigateur refuse les avis
push-failed-text = Autorisez les notifications de ce site. Il leur faut HTTPS, et sur un iPhone la page doit être sur l’écran d’accueil. Le navigateur indique : { $cause }
mail-text = Vous y recevrez un code pour confirmer l’adresse.
send-code = Envoyer le code
confirm-mail = Confirmez votre adresse
confirm-mail-text = Saisissez le code reçu par courriel.
mail-unconfirmed = Saisir le code
mail-another = Changer d’adresse…
stop-mail = Arrêter les courriels
stop-mail-text = Le club oubliera votre adresse.
holiday = Vacances
holiday-text = Vos pendules s’arrêtent dans les parties à une heure par tour ou plus.
holiday-until = Jusqu’au { $date }
holiday-left = Jours restants cette année : { $count }
end-holiday = Finir les vacances
end-holiday-text = Vos pendules repartent, et les jours entiers restants vous sont rendus.
day-count = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}

## The club: ratings
leaderboard = Classement général
leaderboard-empty = Personne n’a encore fini de partie classée.
ratings-text = Tout le monde part de 1500. Un point d’interrogation signale un classement fondé sur moins de dix parties.
export-csv = Exporter en CSV
find-member = Chercher un membre…
find-member-title = Chercher un membre
find-member-text = Les premières lettres du nom suffisent.
find-member-none = Aucun nom de membre ne commence ainsi.
see-profile = Voir le profil
game-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
rated-count = { $count ->
    [one] { $count } partie classée
   *[other] { $count } parties classées
}
member-since = Membre depuis le { $date }
member-online = En ligne
member-moderator = Modérateur
member-on-holiday = En vacances
member-muted = Parole retirée pour encore { $time }
member-banned = Exclusion pour encore { $time }
no-rating = Pas encore de partie classée
chart-text = Le classement est passé de { $from } à { $to }.
opponents = Adversaires
opponents-empty = Pas encore de partie contre un membre.
games-empty = Pas encore de partie finie.
tally = Gagnées : { $wins }, nulles : { $draws }, perdues : { $losses }
game-won = Gagnée
game-lost = Perdue
game-drawn = Nulle
game-annulled = Annulée
game-place = Place { $place } sur { $seats }

## The club: tournaments
tournaments-empty = Il n’y en a pas encore. Tout membre peut en ouvrir un.
new-tournament = Nouveau tournoi
open-entries = Ouvrir les inscriptions
round-robin = Toutes rondes
swiss = Système suisse
tournament-open = Ouvert
tournament-running = En cours
not-counted = Non comptée
tournament-over = Terminé
entrant-count = { $count ->
    [one] { $count } inscrit
   *[other] { $count } inscrits
}
entrants = Inscrits
standings = Résultats
tournament-waits = { $name } le lancera quand tout le monde sera inscrit.
tournament-rules = Une victoire ou une exemption vaut un point. On départage par les points des adversaires battus (Sonneborn-Berger) et, au système suisse, d’abord par ceux de tous les adversaires (Buchholz). Qui manque deux parties est retiré.
round-of = Ronde { $round } sur { $rounds }
tie-breaks = Buchholz { $buchholz }, S.-B. { $berger }
tournament-winner = Vainqueur : { $name }
tie-break-berger = S.-B. { $berger }
decimal = { $whole },{ $decimals }
withdrawn = Forfait
bye = Exempt
enter-tournament = S’inscrire
leave-tournament = Se retirer
leave-tournament-text = Vous perdez toute partie en cours, et ne jouerez plus de ronde.
start-tournament = Le lancer
start-tournament-text = Les inscriptions ferment, et la première ronde commence aussitôt.
stop-tournament = L’arrêter
stop-tournament-text = Le tournoi s’arrête en l’état. Les parties en cours continuent, mais n’y comptent plus.
go-to-game = Aller à ma partie
tournament-calls = Votre partie de tournoi a commencé
tournament-calls-text = Qui reste absent la perd.
tournament-stopped = Le tournoi a été arrêté
tournament-stopped-text = Cette partie continue, mais ne compte plus pour le tournoi.

## The club: keeping order
menu-report = Signaler ou bloquer…
menu-close-table = Fermer cette table…
pick-line = Quel message ?
report-line = Signaler ce message
report-sent = Message signalé
report-sent-text = La modération le verra.
report-text = « { $text } » Signalé par { $name }.
block = Bloquer
unblock = Débloquer
block-member = Bloquer { $name }
blocked-members = Membres bloqués
reports = Signalements
acts = Journal des actes
nothing-listed = Il n’y a rien ici.
moderate = Modérer…
mute = Rendre muet…
mute-title = Rendre { $name } muet
ban = Exclure…
ban-title = Exclure { $name }
ban-guest-text = Cela exclut toute personne qui a la même adresse.
ban-member-text = Sa place dans un tournoi en cours peut être perdue pour de bon.
ban-address = Exclure une adresse…
ban-address-title = Exclure une adresse
rename = Renommer…
rename-title = Renommer { $name }
rename-text = Prévenez cette personne : elle se connectera sous son nouveau nom.
new-name = Nouveau nom
result-title = Cette partie
annul = Annuler le résultat…
annul-title = Annuler le résultat
annul-text = Il ne comptera plus au classement ni dans un tournoi.
close-table-title = Fermer cette table
close-table-text = Sa partie s’arrête sans résultat. En tournoi, personne n’y marque de point.
settle-report = Classer le signalement
sentence = Durée
sentence-lifted = Aucune (levée)
invite = Inviter quelqu’un
invitation-title = Code d’invitation
invitation-text = Si l’inscription se fait sur invitation, une personne peut créer un compte avec ce code, dans les 30 jours.
act-done = C’est fait
act-done-text = C’est noté dans le journal des actes.
the-admin = L’administration
act-mute = Silence
act-ban = Exclusion
act-rename = Changement de nom
act-renamed = { $old }, aujourd’hui { $name }
act-close_table = Table fermée
act-kick = Connexion fermée
act-annul = Résultat annulé
act-settle_report = Signalement classé
act-invite = Invitation
act-appoint = Nomination
act-dismiss = Révocation
act-reset_code = Code pour un mot de passe perdu
act-start_tournament = Tournoi lancé
act-stop_tournament = Tournoi arrêté

## The club: refusals
refused-no_club = Ce serveur n’a pas de club.
refused-name_taken = Ce nom, ou un nom qui lui ressemble, est déjà pris.
refused-bad_account_name = Un nom a au plus 24 lettres et chiffres, avec des espaces ou des traits d’union isolés.
refused-weak_password = Un mot de passe a de 8 à 256 caractères.
refused-bad_login = Le nom ou le mot de passe est faux.
refused-bad_session = Cet appareil n’est plus connecté.
refused-bad_code = Ce code est faux, déjà utilisé ou périmé.
refused-already_signed_in = La connexion est déjà faite.
refused-account_needed = Seul un membre connecté peut le faire.
refused-slow_down = Il y a eu trop d’essais pour l’instant.
refused-tls_required = Il faut une liaison chiffrée pour se connecter.
refused-registration_closed = Ce club ne prend pas de nouveaux membres.
refused-no_such_member = Ce membre n’existe pas. Le nom doit être donné en entier.
refused-no_such_device = Cet appareil n’est plus connecté.
refused-no_such_line = Ce message n’est plus conservé.
refused-no_such_tournament = Ce tournoi n’existe pas.
refused-not_allowed = Vous n’en avez pas le droit.
refused-muted = La modération vous a retiré la parole. Votre profil en donne la durée.
refused-banned = Ce club vous est interdit pour l’instant.
refused-for-a-time = { $cause } Réessayez dans { $time }.
refused-blocked = Vous et le membre qui le propose ne pouvez pas vous rencontrer : l’un a bloqué l’autre.
refused-rated_game = Une partie classée ou de tournoi se joue entre membres, sur une carte fournie, sans conseils ni ordinateur.
refused-seat_reserved = Cette place est gardée pour quelqu’un d’autre.
refused-no_holiday_left = Il ne vous reste pas autant de jours de vacances cette année.
refused-no_mail = Ce club n’envoie pas de courriel.
refused-bad_address = Cette adresse est inutilisable.
refused-limit_reached = Le maximum est atteint.

## Both card games: the log, the coach and the guide

start-learn = Apprendre
log-nothing = Rien n’a encore été joué.
log-deed = { $name } – { $deed }
log-conflict = { $count ->
    [one] { $name }, { $count } bouclier : { $points }
   *[other] { $name }, { $count } boucliers : { $points }
  }
did-sell = Vente de « { $card } ».
did-stage = Étape bâtie avec « { $card } ».
did-pay-bank = La banque a reçu { $coins }.
by-the-clock = Temps écoulé, la pendule a choisi. { $deed }
chosen-by-the-clock = La pendule a choisi pour vous
counting = Décompte : { $category }…
room-starts-when-full = La partie commence dès que les deux places sont prises.
room-two = À deux, il manque un joueur. Donnez une place à l’ordinateur, ou jouez à { $game }, qui est fait pour deux.
room-two-rated = À deux, il manque un joueur. Attendez un troisième, ou jouez à { $game }, qui est fait pour deux.
room-switch = Jouer à { $game }
room-moved-chat = Venez jouer à { $game } : { $link }
room-moved = { $name } vous invite à une autre table.
room-follow = Y aller
prefer-coach = Aux jeux de cartes sur cet écran, un coach conseille chaque coup
coach = Coach
coach-says = { $deed } : { $reason }.
coach-wins = cela gagne la partie
coach-blocks = l’adversaire gagnerait avec cette carte
coach-chain = un chaînage la rend gratuite
coach-replay = cela fait rejouer
coach-discard = { $coins } valent mieux ici qu’une construction
coach-raze = cette ressource manquera à l’autre cité
coach-begin = vous aurez le premier choix
coach-wait = qui commence découvre des cartes pour l’autre
coach-pair = une paire de symboles rapporte un jeton
coach-symbol = cela fait { $count } des 6 symboles qui gagnent
coach-science = { $count ->
    [one] son symbole ajoute { $count } point, les suivants plus
   *[other] son symbole ajoute { $count } points, les suivants plus
  }
coach-loot = ses boucliers coûtent des pièces à l’autre cité
coach-push-back = cela éloigne le pion de votre capitale
coach-lead = l’avance sur la piste vaut des points
coach-conflict = ses boucliers font pencher un conflit
coach-shields = ses boucliers comptent à chaque conflit à venir
coach-makes = cela produit { $list } pour toute la partie
coach-makes-for = cela produit { $list }, qu’il faut pour { $wonder }
coach-cheaper = vos prochaines constructions coûteront moins
coach-gift = cela offre aussi une carte ou un jeton
coach-points = { $count ->
    [one] cela vaut { $count } point
   *[other] cela vaut { $count } points
  }
coach-coins = cela rapporte { $coins }
coach-lasting = son pouvoir sert jusqu’à la fin
coach-nothing = aucune de ces cartes n’aiderait
guide-follow = Pas encore : jouez la carte bordée de violet, comme indiqué.
guide-play-on = Continuer avec le coach
guide-wonders-1 = Les ressources
    Vous bâtissez une cité, une carte par tour, et le meilleur score gagne. Les cartes marron produisent des ressources, qui ne s’épuisent jamais. Choisissez la Cavité et construisez-la.
guide-wonders-2 = Coûts et points
    Après chaque tour, les mains passent au voisin. Les Bains coûtent 1 pierre, que votre cité produit : ils sont gratuits. Construisez-les pour 3 points. Et 3 pièces valent 1 point.
guide-wonders-3 = Acheter, et les boucliers
    Les cartes rouges donnent des boucliers, comparés à ceux de chaque voisin en fin d’âge. La Tour de garde demande de l’argile : construisez-la en l’achetant 2 pièces à un voisin.
guide-wonders-4 = Votre merveille
    Toute carte peut, face cachée, bâtir la prochaine étape de votre merveille. La première coûte 2 pierres et vaut 3 points. Choisissez la Caserne, que personne n’aura, et bâtissez une étape.
guide-wonders-5 = Vendre
    Il ne vous reste qu’une pièce. Toute carte peut se vendre 3 pièces. Vendez la Palissade : vos voisins n’auront pas son bouclier.
guide-wonders-6 = La science
    Les cartes vertes portent des symboles. Les identiques valent 1, 4, 9…, et chaque série de trois différents 7 de plus. Construisez le Scriptorium. L’âge finit, et l’on compare les boucliers.
guide-wonders-7 = Les chaînages
    Les cartes de l’âge II sont plus chères. L’Aqueduc coûte 3 pierres, mais vos Bains le rendent gratuit. Pointez ou maintenez une carte pour voir ses chaînages. Construisez l’Aqueduc.
guide-wonders-8 = Le score
    Après l’âge III, on additionne conflits, pièces, étapes et cartes. Ouvrez les Scores pour voir le vôtre. Vous savez jouer : continuez, un coach vous conseillera.
guide-duel-1 = Les ressources
    Deux cités prennent tour à tour une carte que rien ne couvre. Les cartes marron produisent des ressources, qui ne s’épuisent jamais. Choisissez le Gisement, bordé de violet, et construisez-le.
guide-duel-2 = Prix et points
    Chaque carte montre deux prix en pièces : le vôtre à gauche, celui de votre rival à droite. Les Bains demandent de la pierre, que vous produisez : 0 pour vous. Construisez-les : 3 points.
guide-duel-3 = Acheter
    Ce qui vous manque s’achète à la banque : 2 pièces, plus 1 par unité que produit votre rival. Les Écuries demandent du bois, et il en produit 1 : cela fait 3. Construisez-les.
guide-duel-4 = Découvrir
    Le bouclier des Écuries a poussé le pion de la piste, celui du rival l’a ramené. Prendre une carte découvre celles du dessus, pour votre rival aussi. Construisez la Presse, qui produit du papyrus.
guide-duel-5 = La science
    Les cartes vertes portent des symboles. Qui en a six différents gagne aussitôt : surveillez les six cases de chaque cité. Construisez l’Atelier.
guide-duel-6 = Défausser
    Vous manquez de pièces. Toute carte se défausse pour 2 pièces, plus 1 par carte jaune de votre cité. Choisissez le Dépôt d’argile et défaussez-le.
guide-duel-7 = Les merveilles
    Chaque cité choisit quatre merveilles avant l’âge I. Toute carte peut en bâtir une. Choisissez le Dépôt de pierre, puis Merveille, et bâtissez le Temple d’Artémis.
guide-duel-8 = Les boucliers
    Cela rapporte 12 pièces, et vous rejouez. Chaque bouclier pousse le pion vers la capitale de votre rival : l’atteindre gagne aussitôt. Construisez la Palissade.
guide-duel-9 = Prévoir
    Pointez ou maintenez une carte pour lire tout ce qu’elle fait. Le Scriptorium porte un deuxième symbole, et rend la Bibliothèque gratuite à l’âge II. Construisez-le.
guide-duel-10 = Le commerce
    Les cartes jaunes rapportent des pièces ou des ressources moins chères, et chacune augmente le gain de vos défausses. Construisez la Taverne.
guide-duel-11 = La piste
    L’avance vaut les points que montre la piste, et à 3 cases votre rival perd des pièces. Construisez la Caserne. L’âge finit, et le joueur dominé choisit qui commence le suivant.
guide-duel-12 = Les chaînages
    L’Aqueduc coûte 3 pierres, mais vos Bains le rendent gratuit : son prix montre un maillon. Construisez-le.
guide-duel-13 = Une paire
    La Bibliothèque est gratuite grâce à votre Scriptorium, et porte le même symbole. Une paire rapporte un jeton Progrès. Construisez-la.
guide-duel-14 = Le progrès
    Chaque jeton a son pouvoir, et vous reste acquis. Prenez l’Agriculture : 6 pièces et 4 points.
guide-duel-15 = Le score
    Si ni les boucliers ni la science ne finissent la partie, le meilleur score gagne après l’âge III. Ouvrez les Scores pour voir le vôtre. Continuez : un coach vous conseillera.

## Duel

game-duel = Duel
blurb-duel = Les Sept Merveilles à deux : points, boucliers ou science.
duel-credit = 7 Wonders Duel est d’Antoine Bauza et Bruno Cathala, édité par Repos Production. Cette version n’est pas officielle.
duel-seats-later = Le jeu se joue à deux. Une fois la table ouverte, invitez un ami, ou donnez l’autre place à l’ordinateur.
duel-hotseat-text = Deux personnes peuvent partager l’écran : nul n’a de secret.
duel-draft = Les merveilles
duel-age-turn = Âge { $age }  ·  Carte { $turn } sur { $turns }
duel-tokens = Jetons
duel-tokens-caption = Jetons Progrès, pour une paire de symboles
duel-prices = Les prix des cartes : { $first } à gauche, { $second } à droite.
duel-prompt = { $phase ->
    [draft] Choisissez une merveille
    [token] Choisissez un jeton
    [library] La Grande Bibliothèque
    [destroy] Rasez une carte
    [revive] La défausse
    [starter] Qui commence l’âge ?
   *[cards] Choisissez une carte
  }
duel-prompt-text = { $phase ->
    [draft] Chacun en reçoit quatre, à bâtir pendant la partie. Choisissez-en une pour la lire.
    [token] Votre paire de symboles vous en rapporte un.
    [library] Prenez un de ces jetons de la boîte. Vous seul les voyez.
    [destroy] Votre merveille envoie à la défausse une de ces cartes de l’autre cité.
    [revive] Votre merveille construit gratuitement une de ces cartes.
    [starter] Qui commence a le premier choix, mais peut découvrir des cartes pour l’autre.
   *[cards] Construisez-la, défaussez-la, ou bâtissez une merveille.
  }
duel-waits = { $phase ->
    [draft] { $name } choisit une merveille
    [token] { $name } choisit un jeton
    [library] { $name } choisit un jeton de la boîte
    [destroy] { $name } choisit une carte à raser
    [revive] { $name } fouille la défausse
    [starter] { $name } dit qui commence l’âge
   *[cards] { $name } choisit une carte
  }
duel-prompt-wonder = Quelle merveille ?
duel-prompt-wonder-text = La carte va dessous, et vous payez le prix de la merveille. Sept merveilles seulement sont bâties par partie.
duel-offer = { $phase ->
    [destroy] Raser
    [revive] Gratuit
   *[other] Disponible
  }
duel-on-offer = En attente
duel-peek = Voir les cartes
duel-use-discard = Défausser : { $coins }
duel-use-wonder = Merveille…
duel-price-pay-text = Il vous en coûtera { $coins }, achats à la banque compris.
duel-for-chain = { $name } : gratuit par chaînage.
duel-for-free = { $name } : gratuit.
duel-for-pay = { $name } : { $coins }.
duel-for-dear = { $name } : { $coins }, trop cher.
duel-covered = Elle est encore couverte.
duel-uncovers = La prendre découvre : { $list }.
duel-uncovers-nothing = La prendre ne découvre rien.
duel-face-down = { $count ->
    [one] { $count } carte cachée
   *[other] { $count } cartes cachées
  }
duel-back = Cette carte sera retournée quand plus rien ne la couvrira.
duel-guild-back = Cette guilde sera retournée quand plus rien ne la couvrira.
duel-pawn-middle = Le pion est au milieu
duel-pawn-lead = { $count ->
    [one] { $name } mène de { $count } case sur 9
   *[other] { $name } mène de { $count } cases sur 9
  }
duel-track-text = Qui mène marque les points de la zone du pion. L’autre perd { $first } à 3 cases, { $second } à 6, et la partie à 9.
duel-near-military = { $name } est à une carte de la victoire militaire
duel-near-science = { $name } est à un symbole de la victoire scientifique
duel-has-coins = Possède { $coins }.
duel-has-symbols = Symboles différents : { $count } sur les 6 qui gagnent.
duel-makes-nothing = Aucune ressource
duel-wonder-built = Elle est bâtie.
duel-gives-cheap = Son propriétaire achète { $list } pour 1 pièce, quoi que produise l’autre cité.
duel-gives-shields = { $count ->
    [one] Avance le pion d’une case.
   *[other] Avance le pion de { $count } cases.
  }
duel-gives-science = Un symbole scientifique : { $symbol ->
    [pendulum] un fil à plomb
    [wheel] une roue
    [quill] une plume
    [mortar] un mortier
    [sundial] un cadran solaire
    [globe] un globe
   *[scales] la balance
  }.
duel-gives-loss = L’autre cité perd { $coins }.
duel-gives-raze = Rase une carte { $colour ->
    [brown] marron
   *[grey] grise
  } de l’autre cité.
duel-gives-revive = Construit gratuitement une carte de la défausse.
duel-gives-library = Prend un jeton parmi trois de la boîte.
duel-gives-replay = Fait rejouer.
duel-gives-wonder-rebate = Chaque prochaine merveille demande { $count } ressources de moins.
duel-gives-blue-rebate = Chaque prochaine carte bleue demande { $count } ressources de moins.
duel-gives-trade-income = Son propriétaire reçoit les pièces que l’autre cité dépense en ressources.
duel-gives-red-shields = Chaque prochaine carte rouge a 1 bouclier de plus.
duel-gives-wonders-replay = Chaque prochaine merveille fait rejouer.
duel-gives-chain-coins = Chaque prochaine construction par chaînage rapporte { $coins }.
duel-item-wonder = merveille bâtie
duel-item-token = jeton
duel-item-coins = lot de 3 pièces
duel-counted-in = { $items } { $city ->
    [own] de cette cité
   *[most] de la cité qui en a le plus
  }
duel-choice-take = Prendre { $name }
duel-choice-discard = Défausser { $card }
duel-choice-wonder = Bâtir { $wonder } avec { $card }
duel-choice-raze = Raser { $card }
duel-choice-starter = { $name } commence
duel-did-take = Choix de « { $name } ».
duel-did-discard = Défausse de « { $card } ».
duel-did-wonder = Construction de « { $wonder } » avec « { $card } ».
duel-did-raze = Destruction de « { $card } ».
duel-did-starter = C’est { $name } qui ouvrira l’âge.
duel-did-chain = C’était gratuit, par chaînage.
duel-did-advance = { $count ->
    [one] Le pion avance d’une case.
   *[other] Le pion avance de { $count } cases.
  }
duel-did-loot = { $name } perd { $coins }.
duel-win-military = { $name } remporte une victoire militaire : le pion a atteint l’autre capitale.
duel-win-science = { $name } remporte une victoire scientifique, avec six symboles différents.
duel-win-points = { $name } gagne par { $points } points à { $other }.
duel-win-blue = À { $points } points chacun, { $name } gagne grâce aux cartes bleues.
duel-win-shared = Victoire partagée, à { $points } points chacun.
duel-win-forfeit = { $name } gagne : { $other } a abandonné.
help-duel-turn = Prenez une carte que rien ne couvre. Construisez-la, défaussez-la pour 2 pièces plus 1 par carte jaune de votre cité, ou bâtissez une merveille. Il y a trois âges de vingt cartes.
help-duel-paying = Les ressources ne s’épuisent pas. Celle qui manque coûte 2 pièces, plus 1 par unité que produisent les cartes marron et grises d’en face. Un chaînage rend certaines cartes gratuites.
help-duel-wonders = Chacun en choisit quatre avant l’âge I. Sept seulement sont bâties par partie. Plusieurs font rejouer.
help-duel-conflicts = Chaque bouclier pousse le pion d’une case. À 3 et 6 cases, l’autre cité perd des pièces, une fois, et à 9 la partie. Le joueur dominé choisit qui commence l’âge suivant.
help-duel-science = Deux symboles identiques rapportent un jeton Progrès. Six différents gagnent la partie.
help-duel-winning = Sinon, le meilleur score gagne après l’âge III : cartes, merveilles, jetons, avance du pion, et 1 point pour 3 pièces. Les cartes bleues départagent.
keys-duel-text = 1 à 9: Choisir une carte ou un jeton
    B: Construire, ou prendre
    W: Bâtir une merveille
    S: Défausser
    H: Demander un conseil
refused-not_offered = Ce choix n’est pas proposé.

## The wargame: the Great War, fog and warnings

ruleset = { $name ->
    [great-war] Grande Guerre
    [classic] Classique
   *[other] Règles maison
  }
fog-of-war = Brouillard de guerre
fog-text = Chaque camp ne voit que les abords de ses pièces. Bois et tranchées cachent une unité, un tir la trahit, et un déplacement s’arrête devant une unité cachée.
win-points = Gagner { $points } points avec les lieux ★
win-destruction-too = Ou détruire toutes les unités ennemies
win-limit-points = Ou avoir plus de points après le tour { $turn }
reason-points = Les bâtiments étoilés ont décidé, par { $ours } points à { $theirs }.
reason-limit-points = À la limite de tours, le score était de { $ours } points à { $theirs }.
side-level = { $side } ({ $level })
out-of-sight = Hors de vue
out-of-sight-text = Quelqu’un s’y cache peut-être.
host-unknown = Vous ne voyez pas qui s’y trouve.
sail = Naviguer
film-own-plan = Les flèches sont le plan secret de ce camp.
seat-seen = { $count } en vue
supply-text = { $side } a { $supply } de ravitaillement ; ses bâtiments en ajoutent { $gain } par tour.
points-text = { $side } a { $points } points ; ses lieux ★ en ajoutent { $gain } par tour.
brief-build-text = Choisissez une unité, puis sa destination. Un bâtiment marqué d’une caisse peut produire une unité.
shop-supply = Vous avez { $supply } de ravitaillement.
shop-closed = On produit à son tour de déplacement.
shop-price = Prix { $price }
type-body = Vie { $life }, défense { $defence }, mouvement { $movement }
type-weapon = { $class ->
    [0] Contre le sol
    [1] Contre les navires
   *[2] Contre les avions
  } : { $attack }, portée { $range }
type-carries = Transporte { $count }
type-captures = Peut capturer des bâtiments
order-build = En production : { $unit }
built = Produit
halted = Embuscade !
log-built = Production : { $unit }
log-halted = { $unit } tombe sur une unité cachée
log-moves = { $count } unités se déplacent
hover-striker = { $unit } peut lui infliger { $damage }
hover-total = Jusqu’à { $damage } sur { $life } en tout
hover-fatal = Elle peut être perdue : { $damage } contre { $life }
open-hq-title = Laisser votre QG ouvert ?
open-hq-text = { $unit } peut prendre votre QG.
no-move-title = Finir le tour sans bouger ?
no-move-text = C’est à vous de vous déplacer, et aucune unité n’a d’ordre.
keep-planning = Continuer à préparer
turn-passes = Vous n’avez aucun ordre à donner : le tour passe.
first-turn-passed = Vous n’aviez aucune cible au tour 1 : il est passé.
prefer-passing = Passer un tour où aucun ordre n’est possible
eyes-whole = Tout
eyes-of = { $side ->
    [1] Vu de Bleu
   *[2] Vu de Rouge
  }
card-ground = Sol
card-sea = Mer
card-air = Air
card-cover = Abri
card-points = Points
card-supply = Ravit.
card-barred = Interdit
table-sight = Vue
table-price = Prix
class-foot = À pied
class-horse = À cheval
class-wheels = Roues
class-tracks = Chenilles
class-guns = Canons
class-aircraft = Avions
class-ships = Navires
table-classes-text = Ce sont des unités fraîches, avec leur force et leur portée contre chaque classe de cible. La vue compte dans le brouillard.
table-buildings-text = Ravitaillement et points tombent à chaque tour. Une carte peut changer les points d’un bâtiment : ses étoiles les montrent.
help-supply = Bâtiments et ravitaillement
help-supply-text = Une unité combat depuis un bâtiment, à l’abri. Seules l’infanterie, la mitrailleuse et la cavalerie en capturent un, s’il est vide. Les bâtiments ravitaillent : à vos tours de déplacement, produisez dans une usine, un port ou un aérodrome vide.
help-objectives-text = Chaque ★ d’un bâtiment rapporte un point par tour : atteignez le premier le total de la carte. Vous gagnez aussi en entrant dans le QG ennemi, ou en détruisant toutes les unités ennemies.
map-rules = Règles…
map-rules-text = Changer de règles vide la carte. Annuler la fait revenir.
map-points-to-win = Points pour gagner (0 : aucun)
map-supply = Ravitaillement de { $side }
map-objective = Points par tour
map-misplaced = Cette unité ne peut être ni sur ce terrain, ni dans cet abri.
map-unreachable = Aucune unité ne peut entrer sur le terrain du QG de { $side }.
map-marooned = L’unité en ({ $column }, { $row }) est sur un terrain infranchissable.
map-divided = Les armées ne peuvent pas se rejoindre : la partie risque de ne jamais finir.
theme-unused = rien ne porte ce nom d’origine : pensiez-vous à « { $nearest } » ?
refused-not_taken = Ce type d’unité ne peut pas y entrer.
refused-cannot_capture = Cette unité ne peut pas capturer de bâtiment.
refused-held = Ce bâtiment est imprenable tant qu’il est occupé.
refused-no_weapon = Cette unité ne peut pas frapper une telle cible.
refused-not_repaired_here = Ce bâtiment ne s’occupe pas de ce type d’unité.
refused-no_such_type = Ce type d’unité n’existe pas.
refused-not_built_here = Aucun de vos bâtiments ne produit cela ici.
refused-no_supply = Le ravitaillement ne suffit pas.
refused-army_too_large = Votre armée a atteint sa taille maximale.
refused-old_window = Le jeu de cette table demande un Wargame plus récent.

## Playing alone: the campaign

campaign = Campagne
campaign-begin = Commencer la campagne
campaign-continue = Continuer : { $mission }
campaign-continue-own = Continuer votre campagne
campaign-go-on = En avant
campaign-other = Autre campagne
campaign-needs-folder = une campagne en un seul fichier a le texte de chaque carte à la place de son nom
campaign-id-taken = { $file } a l’identifiant d’une autre campagne. Donnez-lui son propre « campaign ».
campaign-remove = Retirer
campaign-medals = Médailles en { $level } : { $earned } sur { $all }
campaign-veterans = Vétérans dans cette mission : { $count }
campaign-won = La campagne est gagnée
mission-resume = Reprendre la mission
mission-start = Lancer la mission
mission-accomplished = Mission accomplie
mission-failed = Mission manquée
try-again = Réessayer
goal-take = { $count ->
    [one] Prenez le bâtiment au drapeau d’ici le tour { $turn }.
   *[other] Prenez les { $count } bâtiments à drapeau d’ici le tour { $turn }.
}
goal-hold = { $count ->
    [one] Tenez le bâtiment au drapeau jusqu’à la fin du tour { $turn }.
   *[other] Tenez les { $count } bâtiments à drapeau jusqu’à la fin du tour { $turn }.
}
goal-escort = Menez l’unité au drapeau à l’endroit marqué d’ici le tour { $turn }.
goal-reach = { $count ->
    [one] Menez une unité sur les cases marquées d’ici le tour { $turn }.
   *[other] Menez { $count } unités sur les cases marquées d’ici le tour { $turn }.
}
goal-points = Atteignez { $points } points le premier, d’ici le tour { $turn }.
goal-headquarters = Prenez le quartier général ennemi d’ici le tour { $turn }.
goal-rout = Ne laissez aucune unité à l’autre camp d’ici le tour { $turn }.
reason-goal-met = L’objectif est atteint.
reason-goal-missed = Le temps a manqué pour atteindre l’objectif.
reason-building-lost = Un bâtiment à drapeau est tombé.
reason-ward-lost = L’unité escortée est perdue.
medal-by-turn = gagner d’ici le tour { $turn }
medal-survivors = { $count ->
    [one] finir avec une unité
   *[other] finir avec { $count } unités ou plus
}
medal-rivals-left = { $count ->
    [0] ne laisser aucune unité rouge
    [one] laisser une unité rouge au plus
   *[other] laisser { $count } unités rouges au plus
}
medal-owns = tenir : { $building } en { $column }, { $row }
medal-earned = Médaille gagnée : { $medal }.
medal-missed = Médaille manquée : { $medal }.
arrived = Renfort
log-arrived = { $unit } arrive en renfort

## Puzzles

puzzle = Problème
puzzles = Problèmes
puzzle-number = Problème { $number }
puzzle-of-the-day = Problème du jour
puzzle-of-the-day-text = Un seul tour à réussir. C’est le même pour tous aujourd’hui.
puzzles-text = Des positions du wargame et de Duel, du facile au difficile.
puzzles-solved = Résolus : { $solved } sur { $count }. La difficulté va croissant.
puzzle-player = Joueur
puzzle-you = { $side } (vous)
puzzle-rival = Rival
puzzle-right = Résolu
puzzle-wrong = Pas tout à fait
puzzle-next = Problème suivant
puzzle-answer = Voir une solution
puzzle-ask = Dévoiler le problème ?
puzzle-ask-text = Vous verrez une solution entière : il ne comptera pas comme résolu cette fois.
puzzle-answer-is = Une solution : { $deed }
puzzle-sequence = Une solution est tracée, un ordre après l’autre.
task-win = Gagnez ce tour-ci, quoi que fasse votre rival.
task-save = Sauvez votre quartier général ce tour-ci.
task-remove = Détruisez { $count } unités ce tour-ci.
task-duel = Trouvez la seule carte qui gagne contre toute réponse, et ce qu’il faut en faire.
puzzle-helped = Vous avez vu la solution, donc il ne compte pas cette fois.
puzzle-holds = Cela tient contre toute réponse.
puzzle-refuted = Votre rival a cette réponse :
puzzle-too-few = Cela en élimine { $found } sur les { $count } possibles. L’ordre des tirs peut compter aussi.
puzzle-no-win = La partie continue après cela.
puzzle-undecided = Le solveur ne peut ni prouver ni réfuter ce plan.
puzzle-duel-right = Cela gagne contre toute réponse. Par exemple :
puzzle-duel-wrong = Après cela, votre rival peut vous empêcher de gagner :

## The review of a game

review-mine = Analyser ma partie
review-start = Analyser
review-next = Joueur suivant
review-under-way = L’ordinateur parcourt la partie…
review-failed = Pas d’analyse : { $cause }.
review-flawless = L’ordinateur ne trouve aucun coup qu’il aurait mieux joué.
review-of = Tournants : { $name }
review-pick = Choisissez un tournant, pour voir le coup joué à côté d’un meilleur.
review-played = Joué : { $deed }
review-better = Mieux (+{ $gain } % de chances) : { $deed }
review-try = Essayer d’ici
try-better = Le choix de l’ordinateur : { $deed }
try-text = Cette partie ne compte pas. Le menu ramène à l’analyse.
back-to-review = Retour à l’analyse
back-to-editor = Retour à l’éditeur
review-stays = { $unit } reste sur place
review-holds-back = { $unit } s’abstient
review-no-build = Rien de plus n’est produit
review-more-orders = { $first } ; { $count ->
    [one] { $count } autre ordre diffère
   *[other] { $count } autres ordres diffèrent
}
chart-chances = Les chances de victoire de chacun, en pour cent
refused-no_review = Cette partie ne peut pas être analysée.

## Sound and the battle scene

prefer-sound = Son
prefer-mute = Muet
volume = Volume { $volume }
prefer-scene = Scène de combat
scene-kind = { $kind ->
    [off] Aucune
    [still] Fixe
   *[moving] Animée
}
skip-fight = Passer ce combat
theme-not-wav = un son doit être un fichier WAV non compressé ({ $cause })
theme-long-sound = un son dure { $seconds } secondes au plus, entre 8 et 96 kHz
