# The war as a custard-pie fight. Each message replaces the built-in one of the same id.

## Names and words of its own

theme-title = Custard pies
game-wargame = Pie fight
tagline = A most serious pie fight, and Seven Wonders.
start-tutorial = Learn the pie fight
terrain-p = Cloth
terrain-f = Lollipops
terrain-m = Pudding
terrain-w = Custard
piece-infantry = Waiter
piece-elite = Pastry chef
piece-cavalry = Unicyclist
piece-armour = Dessert trolley
piece-light = Spoon catapult
piece-heavy = Custard cannon
piece-truck = Ice-cream van
piece-hq = Cake
piece-hospital = Laundry
piece-library = Big top
card-life = Dignity { $life } / { $most }
card-xp = Cheek { $xp } / { $most }
card-defence = Apron
table-life = Dignity
map-experience = Cheek
help-damage = Mess
help-fights = Pies
chart-strength = Each side’s dignity. Pick a moment on the chart.
table-damage-text = The dignity that each listed unit takes from one of each kind, when both are clean.
repair-life = Dignity { $before } → { $after }
order-repair = { $unit } will regain { $points } dignity
log-repair = { $unit } regains { $points } dignity
log-attack = { $unit } splats { $target } for { $damage }
log-exchange = { $unit } splats { $target } for { $damage }, wears { $counter }
log-destroyed = { $deed }. Off to wash: { $units }
loss-fatal = { $points }  (off to wash)
hover-damage = Mess { $loss }
order-forecast = Mess { $damage }, pie in return { $counter }
banner-quiet = Turn { $turn }: not a crumb out of place
captured = Gatecrashed!
reason-destruction = { $loser } has nobody left who is fit to be seen.
reason-resignation = { $loser } has thrown in the tea towel.
reason-limit-vigour = At the turn limit the sides were equal in number, with dignity and cheek at { $ours } against { $theirs }.

## The rest, without the war

win-destruction = Send every rival off to wash
win-hq = Or jump into the rivals’ cake
offer-seats = Blue throws first.
seat-attacks = Throws  ·  { $units }
status-attacks = Turn { $turn }: { $name } plans throws
brief-move-text = Pick a unit, then where it should go. The rivals’ pies land first, on the cells where your units stand now.
brief-attack = Your turn to throw
brief-attack-text = Units marked with ! have a rival in range. Pick one, then its target.
brief-all-attack = Everyone who can throw has their order. End your turn.
brief-no-attack = There is nobody to pelt now. End your turn: you move on the next one.
hint-target = Pick a marked rival.
hover-counter = Pie in return { $loss }
hover-no-counter = No pie comes back
hover-softened = After your earlier throws
hover-wasted = Your earlier throws already bury it in custard
order-attack = { $unit } will pelt { $target }
host-repair = Soap { $points } of { $most }
attack = Throw
repair-open = Wash…
repair = Wash
repair-title = Wash { $unit }
hand-over-attack = Turn { $turn }: you throw
card-attack = Throw
card-repair = Soap
reason-headquarters = { $loser } has had the cake sat on.
help-turn-text = One side plans throws and the other plans moves, both in secret. The throws are carried out first, then the moves. Then the roles swap.
help-orders-text = Pick a unit, then a highlighted cell or a marked rival. Each unit takes one order a turn, and no path goes through another piece. Pick a greyed unit to see its order or cancel it. Ctrl+E ends the turn.
help-fights-text = There are no dice: you see the exact result before you give the order. A survivor strikes back if the thrower is within its own range. Custard slows a unit; experience, shown by chevrons, strengthens it.
help-hosts = Buildings and vans
help-hosts-text = Units inside can neither throw nor be hit, but they go down with a van or a captured building. Pick one to send a unit out, or to wash it in a building. Entering a rival or neutral building captures it.
help-winning-text = Send every rival off to wash, or jump into the rivals’ cake. Units inside do not defend it: keep the way to yours blocked.
help-view-text = Drag the board to scroll, and turn the wheel to zoom. Threats marks the cells that the rivals can strike next. Hint shows what the computer would do. All of it works from the keyboard too.
refused-resting = That unit is resting while it dries.
refused-cannot_attack = That unit cannot throw.
refused-inside_host = A unit cannot throw from inside a building or a van.
refused-no_target = No rival stands in the open there. You throw this turn, and move on the next.
refused-not_in_building = Only a unit that began the turn in one of your buildings can be washed.
refused-bad_repair = The building cannot wash off that much.
setup-side = { $side ->
    [1] Blue throws first.
   *[2] Red moves first.
  }
prefer-threats = Show where the rivals can strike
threats-text = Marks the cells that the rivals can strike next. A corner: from where they stand. A ring: after one move.
unused-title = End the turn with throws unused?
unused-text = { $count ->
    [one] 1 unit has a rival in range, and no order.
   *[other] { $count } units have a rival in range, and no order.
  }
film-attacks = { $name } throws
map-hq-wins = Jumping into the rivals’ cake wins
map-lacks-hq = { $side } needs a cake.
map-extra-hq = { $side } has more than one cake.
map-fair = Ready to play. The fastest rush for a cake takes { $moves } moves.
map-rushed = { $side } can take the cake on move { $moves }. Maps play better when that takes { $fair }.
table-repair = Soap
lesson-watch-text = When both plans are made, they are played out: first the throws, then the moves.
lesson-attack = One side throws while the other moves
lesson-attack-text = You are Blue, and this turn you throw. Pick your dessert trolley in the violet ring, then the red waiter. There are no dice: you see the exact result before you give the order.
lesson-move-text = Red’s unicyclist has come close. Pick your spoon catapult: the blue cells are within its reach. Lollipops, puddings and custard cost more than the tablecloth. Pick the ringed cell.
lesson-capture-text = Entering a neutral or rival building captures it, and nobody can hit a unit that is inside. Send your dripping waiter into the laundry.
lesson-board = Board the van
lesson-board-text = A van carries units faster than they walk. Pick your pastry chef, then the van.
lesson-drive-text = Orders follow one another, so the van can leave in the same turn. Pick it, press Drive, and pick the ringed cell.
lesson-sequence = Pies land before moves
lesson-sequence-text = Red throws this turn, and strikes your units where they stood. Press End turn, and watch your waiter.
lesson-range-text = Your waiter threw back, as any survivor does if the thrower is within its range. Your spoon catapult is too far away for the unicyclist to answer. Pick it, then the unicyclist.
lesson-focus = Gang up
lesson-focus-text = The label on the unicyclist adds up all that your plan does to it. Dripping units throw less hard, so pelt it with your dessert trolley too.
lesson-repair = Wash
lesson-repair-text = A building of yours gives dignity back, on any turn. Pick the laundry, press Wash… beside your waiter, and then Wash.
lesson-rest = A wash takes time
lesson-rest-text = Your waiter will rest through the next turn. Press End turn.
lesson-approach = Make for the cake
lesson-approach-text = You win by sending every rival off to wash, or by jumping into the rivals’ cake. Red has left its own open. Pick the van, press Drive, and pick the ringed cell.
lesson-storm-text = A passenger can leave in the turn that its van moves. Pick the van, press Send out, and pick Red’s cake.
lesson-win-text = Units inside a cake do not defend it, so in your own games keep the way to yours blocked. Press End turn.
lesson-done-text = That is the whole game. For a first mess, try Millpond against the computer. Threats shows where you are in danger, Hint what the computer would do, and F1 has the tables.
map-lacks-both = { $side } needs a unit and a cake.

## The Great War

terrain-rd = Liquorice
terrain-br = Wafer
terrain-tr = Biscuits
terrain-ma = Jam
terrain-sh = Cream
piece-gunner = Sprinkler
piece-car = Go-kart
piece-flak = Pancake tosser
piece-fighter = Paper plane
piece-bomber = Meringue balloon
piece-lander = Gravy boat
piece-gunboat = Rubber duck
piece-cruiser = Banana split
piece-town = Teapot
piece-bunker = Colander
piece-factory = Oven
piece-port = Sink
piece-airfield = Windowsill
ruleset = { $name ->
    [great-war] Great Bake
    [classic] Classic
   *[other] Own rules
  }
fog-of-war = Cloud of flour
win-destruction-too = Or send every rival off to wash
open-hq-title = Leave your cake unguarded?
open-hq-text = { $unit } could jump into your cake next.
type-body = Dignity { $life }, apron { $defence }, move { $movement }
help-supply-text = A unit throws from a building, under its cover. Only waiters, sprinklers and unicyclists take one, and only if it is empty. Buildings yield supply: on your move turns, spend it in an empty oven, sink or windowsill.
help-objectives-text = Each ★ on a building earns its holder a point a turn: be first to the map’s total. You also win by jumping into the rivals’ cake, or by sending every rival off to wash.
map-unreachable = No unit can enter the terrain under the cake of { $side }.
goal-headquarters = Take the other side’s cake by turn { $turn }.
task-save = Save your cake this turn.
task-remove = Send { $count } of the others home this turn.
