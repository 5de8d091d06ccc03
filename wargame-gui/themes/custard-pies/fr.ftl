# La guerre en bataille de tartes. Chaque message remplace celui d’origine qui a le même nom.

## Ses noms et ses mots

theme-title = Tartes à la crème
game-wargame = Bataille de tartes
tagline = Une très sérieuse bataille de tartes, et Sept Merveilles.
start-tutorial = Apprendre à entarter
terrain-p = Nappe
terrain-f = Sucettes
terrain-m = Flan
terrain-w = Crème
piece-infantry = Serveur
piece-elite = Pâtissier
piece-cavalry = Monocycliste
piece-armour = Desserte
piece-light = Cuillère à ressort
piece-heavy = Canon à crème
piece-truck = Fourgon à glaces
piece-hq = Gâteau
piece-hospital = Laverie
piece-library = Chapiteau
card-life = Dignité { $life } / { $most }
card-xp = Culot { $xp } / { $most }
card-defence = Tablier
table-life = Dignité
map-experience = Culot
help-damage = Taches
help-fights = Tartes
chart-strength = La dignité de chaque camp. Choisissez un moment.
table-damage-text = La dignité que chaque unité de la liste ôte à chaque autre, si toutes deux sont propres.
repair-life = Dignité { $before } → { $after }
order-repair = { $unit } retrouvera { $points } de dignité
log-repair = { $unit } retrouve { $points } de dignité
log-attack = { $unit } entarte { $target } pour { $damage }
log-exchange = { $unit } entarte { $target } pour { $damage }, en reçoit { $counter }
log-destroyed = { $deed }. À la douche : { $units }
loss-fatal = { $points }  (à la douche)
hover-damage = Taches { $loss }
order-forecast = Taches { $damage }, riposte { $counter }
banner-quiet = Tour { $turn } : pas une miette
captured = Envahi !
reason-destruction = { $loser } n’a plus personne de présentable.
reason-resignation = { $loser } a jeté le torchon.
reason-limit-vigour = À la limite, les camps étaient à égalité de nombre, avec dignité et culot à { $ours } contre { $theirs }.

## Le reste, sans la guerre

win-destruction = Envoyer tous les rivaux se laver
win-hq = Ou sauter dans le gâteau rival
offer-seats = Bleu lance en premier.
seat-attacks = Lance  ·  { $units }
status-attacks = Tour { $turn } : { $name } prépare ses lancers
brief-move-text = Choisissez une unité, puis sa destination. Les tartes rivales frappent d’abord, là où vos unités se trouvent.
brief-attack = À vous de lancer
brief-attack-text = Les unités marquées d’un ! ont un rival à portée. Choisissez-en une, puis sa cible.
brief-all-attack = Chaque unité qui peut lancer a son ordre. Finissez le tour.
brief-no-attack = Il n’y a personne à entarter. Finissez le tour : vous avancerez au suivant.
hint-target = Choisissez un rival marqué.
hover-counter = Riposte { $loss }
hover-no-counter = Pas de riposte
hover-softened = Après vos lancers précédents
hover-wasted = Vos lancers précédents suffisent
order-attack = { $unit } entartera { $target }
host-repair = Savon { $points } sur { $most }
attack = Lancer
repair-open = Laver…
repair = Laver
repair-title = Laver { $unit }
hand-over-attack = Tour { $turn } : vous lancez
card-attack = Lancer
card-repair = Savon
reason-headquarters = { $loser } a vu son gâteau écrasé.
help-turn-text = Un camp prépare des lancers et l’autre des déplacements, en secret. Les lancers ont lieu d’abord, puis les déplacements. Ensuite les rôles s’inversent.
help-orders-text = Choisissez une unité, puis une case éclairée ou un rival marqué. Un seul ordre par unité et par tour ; aucun chemin ne traverse une autre pièce. Choisissez une unité grisée pour voir ou annuler son ordre. Ctrl+E finit le tour.
help-fights-text = Pas de dés : le résultat exact s’affiche avant que l’ordre soit donné. Un survivant riposte si le lanceur est à sa portée. La crème ralentit une unité ; l’expérience, marquée par des chevrons, la renforce.
help-hosts = Bâtiments et fourgons
help-hosts-text = À l’intérieur, une unité ne lance rien et ne reçoit rien, mais elle tombe avec le fourgon ou le bâtiment capturé. Choisissez-les pour faire sortir une unité, ou la laver dans un bâtiment. Entrer dans un bâtiment rival ou neutre le capture.
help-winning-text = Envoyez tous les rivaux se laver, ou entrez dans le gâteau adverse. Ses occupants ne le défendent pas : barrez la route du vôtre.
help-view-text = Faites glisser le plateau pour le déplacer ; la molette zoome. « Menaces » marque les cases que le rival peut frapper. « Conseil » montre ce que ferait l’ordinateur. Tout se fait aussi au clavier.
refused-resting = Cette unité se repose après son lavage.
refused-cannot_attack = Cette unité ne peut pas lancer.
refused-inside_host = On ne lance rien depuis un bâtiment ou un fourgon.
refused-no_target = Aucun rival à découvert ici. Vous lancez à ce tour, et avancerez au suivant.
refused-not_in_building = Seule une unité qui a commencé le tour dans un de vos bâtiments se lave.
refused-bad_repair = Le bâtiment ne peut pas laver autant.
setup-side = { $side ->
    [1] Bleu lance en premier.
   *[2] Rouge se déplace en premier.
  }
prefer-threats = Montrer où le rival peut frapper
threats-text = Marque les cases que les rivaux peuvent atteindre. Un coin : de là où ils sont. Un anneau : après un déplacement.
unused-title = Finir le tour sans tout lancer ?
unused-text = { $count ->
    [one] 1 unité a un rival à portée, et aucun ordre.
   *[other] { $count } unités ont un rival à portée, et aucun ordre.
  }
film-attacks = { $name } lance
map-hq-wins = Entrer dans le gâteau rival fait gagner
map-lacks-hq = { $side } : il faut un gâteau.
map-extra-hq = { $side } : un seul gâteau est permis.
map-fair = Prête à jouer. La ruée la plus rapide vers un gâteau prend { $moves } déplacements.
map-rushed = { $side } peut prendre le gâteau au déplacement { $moves }. Il en faudrait { $fair }.
table-repair = Savon
lesson-watch-text = Une fois les deux plans faits, ils sont joués : d’abord les lancers, puis les déplacements.
lesson-attack = Un camp lance pendant que l’autre se déplace
lesson-attack-text = Vous êtes Bleu, et ce tour-ci vous lancez. Choisissez votre desserte, dans l’anneau violet, puis le serveur rouge. Il n’y a pas de dés : le résultat exact s’affiche avant que l’ordre soit donné.
lesson-move-text = Le monocycliste rouge s’est approché. Choisissez votre cuillère : les cases bleues sont à sa portée. Sucettes, flans et crème coûtent plus que la nappe. Choisissez la case entourée.
lesson-capture-text = Entrer dans un bâtiment neutre ou rival le capture, et nul n’entarte une unité à l’abri. Envoyez votre serveur dégoulinant à la laverie.
lesson-board = Monter dans le fourgon
lesson-board-text = Un fourgon va plus vite que la marche. Choisissez votre pâtissier, puis le fourgon.
lesson-drive-text = Les ordres s’enchaînent : le fourgon peut partir dans le même tour. Choisissez-le, appuyez sur le bouton jaune, puis choisissez la case entourée.
lesson-sequence = Les tartes passent avant les déplacements
lesson-sequence-text = Rouge lance ce tour-ci, et frappe vos unités là où elles étaient. Finissez le tour, et regardez votre serveur.
lesson-range-text = Votre serveur a riposté, comme tout survivant dont le lanceur est à portée. Votre cuillère est trop loin pour que le monocycliste réponde. Choisissez-la, puis le monocycliste.
lesson-focus = Tous sur le même
lesson-focus-text = L’étiquette sur le monocycliste totalise ce que votre plan lui inflige. Une unité dégoulinante lance moins fort : entartez-la aussi avec votre desserte.
lesson-repair = Laver
lesson-repair-text = Vos bâtiments rendent de la dignité, à tout tour. Choisissez la laverie, appuyez sur « Laver… » près de votre serveur, puis sur « Laver ».
lesson-rest = Laver prend du temps
lesson-rest-text = Votre serveur se reposera au prochain tour. Finissez le tour.
lesson-approach = Viser le gâteau
lesson-approach-text = On gagne en envoyant tous les rivaux se laver, ou en entrant dans le gâteau rival. Rouge a laissé le sien ouvert. Conduisez le fourgon jusqu’à la case entourée.
lesson-storm-text = Un passager peut descendre dans le tour où son fourgon roule. Choisissez le fourgon, faites sortir votre unité, et choisissez le gâteau rouge.
lesson-win-text = Les unités à l’intérieur ne défendent pas un gâteau : dans vos parties, barrez la route du vôtre. Finissez le tour.
lesson-done-text = Vous savez tout. Pour une première bataille, essayez Millpond contre l’ordinateur. « Menaces » montre le danger, « Conseil » ce que ferait l’ordinateur, et F1 donne les tableaux.
map-lacks-both = { $side } : il faut une unité et un gâteau.

## The Great War

terrain-rd = Réglisse
terrain-br = Gaufrette
terrain-tr = Biscuits
terrain-ma = Confiture
terrain-sh = Chantilly
piece-gunner = Poche à douille
piece-car = Kart
piece-flak = Lance-crêpes
piece-fighter = Avion en papier
piece-bomber = Meringue volante
piece-lander = Saucière
piece-gunboat = Canard de bain
piece-cruiser = Banana split
piece-town = Théière
piece-bunker = Passoire
piece-factory = Four
piece-port = Évier
piece-airfield = Fenêtre
ruleset = { $name ->
    [great-war] Grand Goûter
    [classic] Classique
   *[other] Règles maison
  }
fog-of-war = Nuage de farine
win-destruction-too = Ou envoyer tous les rivaux se laver
open-hq-title = Laisser votre gâteau sans garde ?
open-hq-text = { $unit } peut sauter dans votre gâteau.
type-body = Dignité { $life }, tablier { $defence }, mouvement { $movement }
help-supply-text = Une unité lance depuis un bâtiment, à l’abri. Seuls ceux qui vont à pied ou en monocycle en prennent un, s’il est vide. Les bâtiments ravitaillent : à vos tours de déplacement, produisez dans un four, un évier ou une fenêtre vide.
help-objectives-text = Chaque ★ d’un bâtiment rapporte un point par tour : atteignez le premier le total de la carte. Vous gagnez aussi en sautant dans le gâteau des rivaux, ou en les envoyant tous se laver.
map-unreachable = Aucune unité ne peut entrer sur le terrain du gâteau de { $side }.
goal-headquarters = Prenez le gâteau adverse d’ici le tour { $turn }.
task-save = Sauvez votre gâteau ce tour-ci.
task-remove = Renvoyez { $count } adversaires chez eux ce tour-ci.
