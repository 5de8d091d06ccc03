## Buttons and menus

ok = OK
cancel = Cancel
close = Close
back = Back
quit = Quit
leave = Leave
menu-game = &Game
menu-view = &View
menu-help = &Help
menu-new = New game…
menu-load = Load…
menu-save = Save…
menu-draw = Offer or accept a draw…
menu-resign = Resign…
menu-start = Start screen
menu-zoom-in = Zoom in
menu-zoom-out = Zoom out
menu-fit = Fit to window
menu-about = About
about = Version { $version }. Free software, under the MIT or the Apache 2.0 licence.
theme-broken = Part of the theme cannot be used

## Before a game

tagline = A wargame of secret plans, Seven Wonders, and Duel.
start-hotseat = Play on this computer
start-hotseat-text = Alone, or taking turns at one screen
start-host = Host a game
start-host-text = Choose a game and invite friends over the network
start-join = Join a game
start-join-text = Take a seat at a friend’s table or on a server
start-spy = Watch a game
start-spy-text = Follow a game as a spy
start-load = Load a saved game
start-load-text = Carry on at this screen
new-game = New game
start = Start
setup-map = Map
setup-open = Open…
setup-victory = To win
setup-limit = Turn limit
setup-players = Players
setup-here = At this screen
setup-network = Over the network
setup-host-name = Your name (you are Blue, your guest Red)
setup-listen = Address and port to listen on
setup-at-once = Both plan at the same time
map-summary = { $size }  ·  { $one } against { $two }
map-named-Crossroads = Crossroads
map-about-Crossroads = A ten-minute skirmish for five towns, where two roads meet.
map-named-Three-Bridges = Three Bridges
map-about-Three-Bridges = A river crossing, with towns on both banks.
map-named-Mud-and-Wire = Mud and Wire
map-about-Mud-and-Wire = Two lines face each other over a churned valley.
map-named-Gull-Beach = Gull Beach
map-about-Gull-Beach = A landing: Blue comes from the sea, and Red holds the coast.
map-named-Cold-Saddle = Cold Saddle
map-about-Cold-Saddle = Mountains, with one road and some goat paths.
map-named-Windsock-Downs = Windsock Downs
map-about-Windsock-Downs = Open downs, too wide to walk: the sky decides.
map-named-The-Skerries = The Skerries
map-about-The-Skerries = Islands: whoever rules the sound can land where the towns are.
map-named-Long-Autumn = Long Autumn
map-about-Long-Autumn = A whole evening, by land, sea and air.
map-named-Millpond = Millpond
map-about-Millpond = A ten-minute skirmish around a pond.
map-named-High-Pass = High Pass
map-about-High-Pass = A ridge splits the valley, and has one good road.
map-named-Two-Fords = Two Fords
map-about-Two-Fords = A river with two crossings.
map-named-Lake-Country = Lake Country
map-about-Lake-Country = Open ground winds between lakes and woods.
map-named-The-Straits = The Straits
map-about-The-Straits = Two islands, joined by three causeways.
map-named-Long-Front = Long Front
map-about-Long-Front = Mountains north and south, a river between, and reserves in the rear.
save-summary = { $size }  ·  turn { $turn }
win-destruction = Destroy every enemy unit
win-hq = Or enter the enemy headquarters
win-limit = Or have more units after turn { $turn }
custom-rules = This game has rules of its own
your-name = Your name
connect = Connect
connect-address = Address, or an invitation
connect-example = Such as 192.168.1.20, example.org:6467 or wargame://…
bad-address = That is not an address
bad-address-text = “{ $typed }” should be a whole invitation, or a host name or an IP address, with a colon and a port if needed.
cannot-host = The game cannot be hosted
cannot-listen = Cannot listen on { $address }: { $cause }
accept = Accept and play
watch = Watch
offer-seats = Blue attacks first.
offer-seat = { $side }: { $who }
offer-you = you
offer-taken = another player
offer-full = Both seats are taken. You can still watch.
waiting-title = Waiting for an opponent
waiting-address = The game starts when a second player joins { $address }.

## The connection

lobby = Lobby
lobby-title = Lobby at { $address }
lobby-tables = Tables
lobby-house = House table: { $title }
lobby-untitled = A map with no name
lobby-guest = A guest
lobby-nobody = Nobody yet
lobby-free = Free seat
lobby-over = Over
lobby-your-turn = Your turn
lobby-their-turn = Their turn
lobby-no-opponent = Waiting
lobby-no-answer = No answer
my-games = My games
my-games-order = Those that await you come first
my-games-none = The tables at which you sit will appear here.
start-mine-text = Go back to a game on a server
new-table = New table
setup-table = Table
setup-clock = Turn clock
setup-wait-limit = Limit on waiting
setup-wait-limit-text = Whoever keeps the others waiting this long loses the seat to the computer.
setup-private = Private: by invitation only
setup-spies = Spies may watch
terms-clock = { $time } a turn
terms-private = Private
terms-no-spies = No spies
terms-away = A player who stays away for { $time } loses
terms-silence = A player who does nothing for { $time } loses
days = { $count } days
waiting-table = Send a friend the invitation, or wait for someone from the lobby.
wait-elsewhere = Keep my seat and go
copy-invitation = Copy the invitation
invitation-copied = The invitation is on the clipboard. Your friend pastes it under Join a game.
announcement = From the server: { $text }
announcement-title = From the server
chat = Chat
chat-close = Log
chat-unread = Chat ({ $count })
chat-empty = Type below, and press Enter
chat-line = { $name }: { $text }
chat-spy = A spy
chat-unsent = The others may not have got your last words: { $text }
hurry = The table is waiting for you. You lose your seat in { $time }.
hurry-stay = I am still here
field-cut = Cut
field-copy = Copy
field-paste = Paste
text-cut-title = The text is too long
text-cut = This field holds { $limit } characters. The rest was left out.
own-map = Yours
own-map-file = my-{ $name }
alert-paused = The server cannot store the game: play is paused
certificate-title = This server’s certificate has changed
certificate-old = Before: { $fingerprint }
certificate-new = Now: { $fingerprint }
certificate-trust = Trust the new one
end-new-certificate = Either { $address } has a new certificate, or someone is posing as it. Nothing was sent. Ask its admin before you trust it.
end-wrong-certificate = What answers at { $address } does not have the certificate that the invitation names. Nothing was sent.
end-kicked = The server’s admin closed your connection.
end-table-closed = The admin or a moderator closed this table.
end-damaged = This game is damaged. The server has set it aside.
continue-title = Continue your game?
continue-text = A game at this screen was cut off before its end.
continue-hosted-text = A game that you were hosting was cut off before its end. Your guests can come back to it.
continue = Continue
later = Later
discard = Discard it
cannot-continue = The game cannot be continued
waiting-private = This table is private: send a friend the invitation.
waiting-kept = The table is kept while you are away.
waiting-clock = Your { $time } a turn start as soon as someone sits down, even if you are away.
withdraw = Give up my seat
seat-kept = If you give up, your seat stays under My games.
out-of-time = { $name } ran out of time, and the plan so far stands.
lobby-new-certificate = New certificate
connecting = Connecting…
connecting-text = Calling { $address }.
cannot-connect = Cannot connect
disconnected = Disconnected
daemon-stopping = The server has stopped
connection-lost = The connection is broken
returning = Trying to come back for another { $seconds } s.
give-up = Stop waiting
end-refused = Nobody is hosting a game at { $address }.
end-timeout = { $address } does not answer.
end-unreachable = { $address } cannot be reached: { $cause }
end-garbled = What answers at { $address } is not a Wargame server that this version understands.
end-no-return = The server did not come back within two minutes.
end-host-left = The host has left, so the table is closed.
end-silent = You kept the table waiting for too long, and lost your seat.
end-silent-title = You ran out of time
end-too-many = The server has as many connections as it allows, in all or from your network. Try again in a while.
end-too-long = The window sent more than the server takes at once.
end-replaced = Another window or tab has taken your seat.
end-closed = The server closed the connection.
you-win = You win!
notice = The table starts afresh
notice-player-left = Red has left or run out of time, and the table is waiting for a new player.
notice-resigned-and-loaded = The player to play has resigned and loaded another game, which starts now.
notice-loaded = A player has loaded another game, which starts now.

## Playing

side = { $side ->
    [1] Blue
   *[2] Red
  }
unit = { $kind } #{ $id }
you = { $name } (you)
turn = Turn { $turn }
turn-of = Turn { $turn } of { $limit }
seat-empty = Empty seat
seat-away = Away
seat-rematch = Wants another game
seat-draw = Offers a draw
seat-units = { $count ->
    [one] 1 unit
   *[other] { $count } units
  }
seat-attacks = Attacks  ·  { $units }
seat-moves = Moves  ·  { $units }
status-attacks = Turn { $turn }: { $name } plans attacks
status-moves = Turn { $turn }: { $name } plans moves
status-both = Turn { $turn }: both sides are planning
alert-away = { $name } is away, and may come back
alert-draw = { $name } offers a draw
draw-answer = Accept the offered draw…
draw-offered = You have offered a draw.
end-turn = End turn
skip = Skip
replay = Replay last turn
fit = Fit
watching = You are watching
brief-move = Your turn to move
brief-move-text = Pick a unit, then where it should go. The enemy’s shots land first, on the cells where your units stand now.
brief-attack = Your turn to attack
brief-attack-text = Units marked with ! have an enemy in range. Pick one, then its target.
brief-no-attack = There is nothing to attack now. End your turn: you move on the next one.
brief-all-attack = Every unit that can attack has its order. End your turn.
hint-target = Pick a marked enemy, or the unit again to let go.
hint-no-target = Nothing that this unit can strike is in its range.
hint-destination = Pick a highlighted cell, or the unit again to let go.
hint-enemy-range = This is where it can strike this turn.
hint-enemy-reach = This is where it can move this turn.
hint-stuck = This unit has nowhere to go.
hover-cost = Cost { $cost } of { $budget }
hover-captures = Captures the building
hover-wins = Wins the game, if it gets there
hover-enters = Goes inside
hover-damage = Damage { $loss }
hover-counter = Counter-attack { $loss }
hover-no-counter = No counter-attack
hover-softened = After your earlier attacks
hover-wasted = Your earlier attacks already destroy it
loss = { $points }  ({ $before } → { $after })
loss-fatal = { $points }  (destroyed)
order-move = { $unit } will move to ({ $column }, { $row })
order-enter = { $unit } will enter { $host }
order-capture = { $unit } will capture { $host }
order-attack = { $unit } will attack { $target }
order-forecast = Damage { $damage }, counter-attack { $counter }
order-repair = { $unit } will regain { $points } life
cancelled = { $count ->
    [one] Order cancelled
   *[other] { $count } orders cancelled
  }
cancel-order = Cancel the order
keep-order = Keep it
show-order = Order…
cascade = { $count ->
    [one] Cancelling it also cancels this order:
   *[other] Cancelling it also cancels these { $count } orders:
  }
cascade-more = and { $count } more
host-room = Room left { $room } of { $capacity }
host-repair = Repair points { $points } of { $most }
host-empty = Nobody is inside
resting = resting
send-out = Send out
drive = Drive
attack = Attack
repair-open = Repair…
repair = Repair
repair-title = Repair { $unit }
repair-life = Life { $before } → { $after }
repair-rest = It takes no other order this turn or the next.
hand-over = Your turn, { $name }
hand-over-attack = Turn { $turn }: you attack
hand-over-move = Turn { $turn }: you move
hand-over-secret = Plans are secret: { $name } should look away.
ready = Ready

## Cards

card-life = Life { $life } / { $most }
card-xp = Experience { $xp } / { $most }
card-attack = Attack
card-range = Range
card-defence = Defence
card-counter = Counter
card-move = Move
card-load = Load
card-room = Free
card-repair = Repair points
card-gain = Each turn
card-inside = { $count ->
    [0] Empty
    [one] 1 unit inside
   *[other] { $count } units inside
  }
card-neutral = Neutral: enter it to capture it
card-neutral-unfit = Neutral: not for this unit
card-cost = Cost { $cost }

## Resolutions and results

banner = Playing out turn { $turn }
banner-quiet = Turn { $turn }: all quiet
captured = Captured!
dropped = Order dropped
log-empty = Each turn’s events appear here
log-attack = { $unit } hits { $target } for { $damage }
log-exchange = { $unit } hits { $target } for { $damage }, takes { $counter }
log-move = { $unit } moves to ({ $column }, { $row })
log-enter = { $unit } enters { $host }
log-capture = { $unit } captures { $host }
log-taken = { $side } has taken { $host }
log-repair = { $unit } regains { $points } life
log-dropped = { $unit }: its order no longer holds
log-nothing-seen = Turn { $turn }: nobody was seen
log-destroyed = { $deed }. Destroyed: { $units }
result-win = { $name } wins
result-draw = The game is drawn
result-army = { $name }: { $units } left
result-turn = The game ended on turn { $turn }.
reason-destruction = { $loser } has no unit left.
reason-headquarters = { $loser } has lost the headquarters.
reason-resignation = { $loser } has resigned.
reason-out-of-time = { $loser } ran out of time.
reason-agreement = Both players agreed.
reason-limit-units = At the turn limit, the units stood at { $ours } against { $theirs }.
reason-limit-vigour = At the turn limit the armies were equal in number, with life and experience at { $ours } against { $theirs }.
reason-unknown = The game is over.
see-board = See the board
rematch = Play again
rematch-asked = You have asked for another game. It starts when your opponent agrees.
rematch-offered = { $name } wants another game.
rematch-left = Opponent has left
rematch-left-text = { $name } has left the table, so there is no rematch.

## Questions and files

leave-title = Leave this game?
leave-hotseat = What has happened since the last save will be lost.
leave-network = Leaving loses the game.
resign-title = Resign?
resign-text = Your opponent wins the game.
resign = Resign
draw-title = Agree to a draw?
draw-offer-title = Offer a draw?
draw-text = The game ends in a draw if both players agree during this turn.
draw = Agree
draw-offer = Offer it
save-title = Save the game
load-title = Load a game
map-title = Open a map or a saved game
map-from-file = From a file…
save = Save
load = Load
open = Open
file-name = File name, or a whole path
folder-up = ↑ Up
folder-saves = My saves
folder-maps = My maps
folder-home = Home
folder-working = Current folder
folder-empty = This folder is empty
overwrite-title = Replace this file?
overwrite-text = { $file } already exists.
overwrite = Replace
saved = Saved as { $file }
cannot-save = The game was not saved
cannot-save-text = { $file } cannot be written: { $cause }
cannot-load = This file cannot be loaded
fault-at = Line { $line }, column { $column }: { $cause }
more-faults = And { $count } more. “wargamed check” lists them.
load-resigns-title = Give up the current game?
load-resigns-text = Loading another game counts as resigning this one.
load-resigns = Resign and load

## Help

help-title = How to play
help-turn = A turn
help-turn-text = One side plans attacks and the other plans moves, both in secret. The attacks are carried out first, then the moves. Then the roles swap.
help-orders = Orders
help-orders-text = Pick a unit, then a highlighted cell or a marked enemy. Each unit takes one order a turn, and no path goes through another piece. Pick a greyed unit to see its order or cancel it. Ctrl+E ends the turn.
help-fights = Fights
help-fights-text = There are no dice: you see the exact result before you give the order. A survivor strikes back if the attacker is within its own range. Wounds weaken a unit; experience, shown by chevrons, strengthens it.
help-hosts = Buildings and trucks
help-hosts-text = Units inside can neither attack nor be attacked, but they die with a truck or a captured building. Pick one to send a unit out, or to repair it in a building. Entering an enemy or neutral building captures it.
help-winning = Winning
help-winning-text = Destroy every enemy unit, or enter the enemy headquarters. Units inside do not defend it: keep the way to yours blocked.
help-fog-text = A unit sees as far as its sight, and a building two cells. A unit in a forest or a trench shows only from the next cell, or once it fires. A move that meets a hidden unit stops short.
help-view = The view
help-view-text = Drag the board to scroll. Pinch or turn the wheel to zoom. Threats marks the cells that the enemy can strike next. Hint shows what the computer would do. On a phone, tap a target twice, and hold any sign to read it.

## Why the daemon refused something, by its code

refused-game_over = The game is over.
refused-not_your_turn = It is not your turn.
refused-wrong_turn = That turn has already been played.
refused-wrong_role = That is the other side’s role this turn.
refused-no_such_unit = There is no such unit.
refused-not_your_unit = That unit is not yours.
refused-already_ordered = That unit already has an order.
refused-resting = That unit is resting after its repair.
refused-plan_too_large = The plan has as many moves as these rules allow.
refused-no_order = That unit has no order.
refused-off_board = That cell is off the board.
refused-same_cell = The unit is already there.
refused-out_of_reach = The unit cannot get there in one move.
refused-occupied = Another unit stands there.
refused-no_room = There is not enough room inside for this unit’s load.
refused-destination_changed = The destination is no longer as planned.
refused-cannot_attack = That unit cannot attack.
refused-inside_host = A unit cannot attack from inside a building or a truck.
refused-no_target = No enemy stands in the open there. You attack this turn, and move on the next.
refused-out_of_range = The target is out of range.
refused-not_in_building = Only a unit that began the turn in one of your buildings can be repaired.
refused-bad_repair = The building cannot repair that much.
refused-bad_request = The server did not understand the request.
refused-unknown_request = The server does not know that request.
refused-bad_version = The server speaks another version of the protocol.
refused-bad_name = The server does not accept that name.
refused-hello_first = The server expected a greeting.
refused-already_greeted = The server has already been greeted.
refused-no_such_table = There is no such table.
refused-bad_token = This device no longer holds that seat.
seat-needs-sign-in = If you played as a member, sign in again to go on.
refused-already_at_table = You already have a place at a table.
refused-table_full = Every seat is taken.
refused-not_seated = Only a seated player can do that.
refused-not_started = The game has not started.
refused-no_such_game = The server does not know that game.
refused-bad_option = The server does not allow a table with these options.
refused-too_many_tables = The server allows no more tables for now. Finishing one of yours may make room.
refused-too_long = That is too long for the server.
refused-over_budget = Your network has used up its share of the server for now.
refused-hotseat_table = One player holds every seat at that table.
over-budget-title = The server asks you to wait
over-budget = Your network has used up its share of the server’s { $budget ->
    [work] processor
    [memory] memory
    [stored] disk
    [sent] bandwidth
    [thinking] computer players
   *[other] attention
  }. Try again in { $time }.
refused-no_spies = This table takes no spies.
refused-not_at_table = Sit down or watch first.
refused-store_failed = The server cannot store anything at the moment.
refused-bad_board = The server refused that game.

## Both games

game-wargame = Wargame
game-wonders = Seven Wonders
level = { $level ->
    [random] Random
    [easy] Easy
    [normal] Normal
   *[hard] Hard
  }
person = Person
computer = Computer
computer-seat = Computer { $seat }
player-seat = Player { $seat }
seat-number = Seat { $seat }
seat-leads = Starts the game
played-by-computer = The computer plays this seat. Level: { $level }.
add-bot = Seat the computer
remove-bot = Remove
lobby-bots = { $count ->
    [one] the computer
   *[other] { $count } computer players
  }
setup-seats = Seats
setup-level = Level
setup-seat-name = Name
player-count = { $count } players
cannot-start = The game cannot be started
table-too-large = This is too large for a new table: a map may have { $map } MiB, and the cards { $cards } KiB.
table-closed = The table is closed
end-deserted = Only the computer was left at the table.
list-and = { $first } and { $last }
list-or = { $first } or { $last }
refused-not_creator = Only the table’s creator can do that.
refused-already_started = The game has already started.
refused-player_count = That number of players is not possible.
refused-bots_alone = At least one seat must be a person’s.
refused-bad_seat = That seat is not free for the computer.
refused-seat_forfeited = You have left this game, and the computer plays your seat.
refused-secrets_kept = The game can be saved only once it is over.
refused-wrong_frame = This game cannot be played that way.

## Seven Wonders: before a game

wonders-credit = A game by Antoine Bauza, published by Repos Production. This version is unofficial.
setup-boards = Rules
sides-random = Sides at random
sides-choice = Sides by choice
sides-all = Side { $side } for all
seven-cards = Play the seventh card too
seven-cards-text = The last card is passed and played, in place of being discarded. Babylon then plays side A.
setup-seats-later = The game is for 3 to 7. Once the table is open, you can give seats to the computer, and start when everyone is there.
setup-hotseat-text = With more than one person, you take turns at the screen, and each hand is hidden in between.
terms-stand-in = Whoever keeps the others waiting for { $time } loses the seat to the computer
room-full = No seat is free.
room-offer = The table’s creator starts the game once 3 to 7 seats are taken.
room-wait = Waiting for { $name } to start the game.
room-wait-creator = Waiting for the table’s creator to start the game.
room-missing = { $count ->
    [0] You can start, or wait for more players.
    [one] One more player is needed, who may be the computer.
   *[other] { $count } more players are needed, who may be the computer.
  }
room-address = Send friends the invitation, or have them join { $address }.

## Seven Wonders: the table

age-turn = Age { $age }  ·  Turn { $turn } of { $turns }
before-age = Before age I
game-over = The game is over
passing = { $to ->
    [left] Hands pass to the left
   *[right] Hands pass to the right
  }
discards = { $count ->
    [0] No discards
    [one] 1 discard
   *[other] { $count } discards
  }
scores = Scores
chat-hide = Hide the chat
city-role = { $whose ->
    [left] ← Left neighbour
    [right] Right neighbour →
   *[own] Your city
  }
wonder-side = { $name }, side { $side }
side-title = Side { $side }
click-city = Open it to see this city.
state-choosing = Has yet to choose.
state-chosen = Has chosen.
state-winner = Has won.
has-shields = { $count ->
    [one] { $count } shield, for the conflicts at the end of each age
   *[other] { $count } shields, for the conflicts at the end of each age
  }
has-stages = Stages built: { $built } of { $stages }
has-points = Points so far: { $count }
produces = Makes
produces-text = Each of these serves once for each build, on every turn. Neighbours may buy them.
not-for-sale = What follows is for its owner alone: neighbours cannot buy it.
no-buildings = No buildings yet
own-buildings = Buildings
band-staged = For a stage
band-sold = To be sold
stage-title = Stage { $number }
stage-built = Built
stage-buried = Under it: { $card }.
guild-copied = This is a copy of a neighbour’s guild.
token-won = { $count ->
    [one] Age { $age }: a victory over { $name }, worth 1 point
   *[other] Age { $age }: a victory over { $name }, worth { $count } points
  }
token-lost = Age { $age }: a defeat by { $name }, which costs 1 point
token-worth = Points for this conflict: { $points }
your-choice = Your choice
waiting-for = Waiting for { $names }
name-away = { $name } (away)
wonders-out-of-time = { $name } ran out of time, so the clock chose.
hand-over-cards = Hands are secret: the others should look away.
computer-choosing = The computer is choosing…
nothing-played = Each turn’s cards appear here
watching-wonders = These are the cards that were just played. Pick a player at the top to see that city.
resigned = You have resigned
resign-wonders = You can no longer win. If other people are playing, the computer takes your seat so that they can finish.
leave-host = You are the host: leaving ends the game for everyone.

## Seven Wonders: cards

card-kind = { $colour ->
    [wonder] wonder
    [token] progress token
    [brown] raw materials (brown)
    [grey] goods (grey)
    [yellow] commerce (yellow)
    [red] army (red)
    [green] science (green)
    [blue] civic (blue)
   *[purple] guild (purple)
  }
coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
  }
amount = { $count } { $resource ->
    [wood] wood
    [stone] stone
    [clay] clay
    [ore] ore
    [glass] glass
    [papyrus] papyrus
   *[textile] textile
  }
costs = Costs { $list }.
costs-nothing = Costs nothing.
no-cost = No cost
chain-from = Free if you have: { $list }.
chain-to = Makes these free later: { $list }.
gives-makes = Makes { $list }.
gives-one-of = Makes { $list }, as needed for each build.
gives-points = { $count ->
    [one] Worth 1 point.
   *[other] Worth { $count } points.
  }
gives-coins = { $count ->
    [one] Brings 1 coin, once.
   *[other] Brings { $count } coins, once.
  }
gives-shields = { $count ->
    [one] Adds 1 shield for the conflicts.
   *[other] Adds { $count } shields for the conflicts.
  }
gives-science = { $symbol ->
    [compass] A compass.
    [gear] A gear.
    [tablet] A tablet.
   *[any] A symbol of science, whichever scores best.
  } Equal symbols score their number squared, and each set of three kinds 7 more.
raw-materials = Wood, stone, clay and ore
goods = Glass, papyrus and textile
gives-discount = { $kind } cost 1 coin, not 2, from { $from ->
    [left] the left neighbour
    [right] the right neighbour
   *[left-right] both neighbours
  }.
gives-coins-per = { $count ->
    [one] When built, 1 coin for each { $each }.
   *[other] When built, { $count } coins for each { $each }.
  }
gives-points-per = { $count ->
    [one] At the end, 1 point for each { $each }.
   *[other] At the end, { $count } points for each { $each }.
  }
item-card = { $colour ->
    [brown] brown
    [grey] grey
    [yellow] yellow
    [red] red
    [green] green
    [blue] blue
   *[purple] purple
  } card
item-stage = built stage
item-defeat = defeat
counted-in = { $items } { $cities ->
    [own] in this city
    [left] of the left neighbour
    [right] of the right neighbour
    [left-right] of both neighbours
    [left-own] in this city and the left one
    [own-right] in this city and the right one
   *[left-own-right] in this city and both neighbours’
  }
gives-power = { $power ->
    [free_build] Once an age, build a card without paying its cost.
    [copy_guild] At the end, score one of the neighbours’ guilds as your own.
    [seventh_card] Play the last card of each age, in place of discarding it.
   *[from_discard] At the end of the turn, build a card of the discard pile for nothing.
  }
price-free = Free
price-free-text = Your city has all that this takes.
price-chain = Free by chain
price-chain-text = One of your buildings makes this free.
price-pay = Pay
price-pay-text = This takes { $coins }, with what you must buy from your neighbours.
price-dear = Too dear:
price-dear-text = This would take { $coins }, and you have fewer.
price-lacks = Lacks
price-lacks-text = Even with what your neighbours sell, you lack { $list }.
price-built = Already built
price-worth = Worth
guild-worth = Points that a copy would add to your score: { $count }

## Seven Wonders: choosing

prompt-card = Choose a card
prompt-card-text = Build it, use it for your wonder’s next stage, or sell it.
prompt-rest = The rest of the hand goes to { $name }.
prompt-last = This is the age’s last turn, and conflicts follow.
prompt-hover = Point at an icon, or hold it, to read it.
prompt-free-build = Your wonder can build one card for nothing in this age.
prompt-side = Choose a side
prompt-side-text = Side A is plainer, and side B has more powers. Point at a stage, or hold it, to read it.
play-side = Play side { $side }
prompt-seventh = Your seventh card
prompt-seventh-text = Your wonder lets you play the age’s last card too. Pick it, then build it, use it for a stage, or sell it.
prompt-discards = The discard pile
prompt-discards-text = Your wonder builds one of these cards for nothing.
take-card = Build this card
take-nothing = Take nothing
prompt-guild = Copy a guild
prompt-guild-text = Your wonder scores one of your neighbours’ guilds as if it were yours. Pick one.
copy-guild = Copy this guild
power-title = A wonder’s power
power-waits = { $phase ->
    [SeventhCard] { $name } plays a seventh card.
    [Discards] { $name } looks through the discard pile.
   *[Guild] { $name } copies a neighbour’s guild.
  }
use-build = Build
use-stage = Build a stage
use-stage-text = The card goes face down under your wonder, and you pay the stage’s cost in place of its own.
use-free = { $verb } for free
use-for = { $verb } for { $coins }
use-power = Build for free, once this age
use-sell = Sell for { $coins }
use-sell-text = The card goes face down on the discard pile.
pay-title = Whom do you pay?
pay-to = { $coins } to { $name }
chosen-title = You have chosen
chosen-text = You can choose again until the last player has chosen.
will-side = You will play side { $side }.
will-build = You will build: { $card }.
will-stage = You will build a stage with: { $card }.
will-sell = You will sell: { $card }.
just-played = Just played
last-turn = Last turn: { $text }
deed-stage = Built a stage
deed-sell = Sold a card
deed-decline = Took nothing
did-build = Built { $card }.
did-chain = Built { $card } by a chain.
did-free = Built { $card } by the wonder’s power.
did-take = Built { $card } from the discard pile.
did-copy = Copied { $card }.
did-pay = Paid { $coins } to { $name }.
did-earn = Gained { $coins }.
did-receive = { $name } paid you { $coins }.

## Seven Wonders: conflicts and scores

conflicts-title = The conflicts of age { $age }
conflicts-text = { $count ->
    [one] Of two neighbours, the one with more shields wins 1 point, and the other loses 1.
   *[other] Of two neighbours, the one with more shields wins { $count } points, and the other loses 1.
  }
against = against
final-scores = Final scores
scores-so-far = Scores so far
scores-so-far-text = As if the game ended now.
wonders-win = { $winners ->
    [one] { $names } wins with { $points } points.
   *[other] { $names } share the win with { $points } points.
  }
won-on-coins = The coins broke the tie.
rematch-wanted = Ready for another game: { $names }.
see-table = See the table
left-the-game = Left the game
score-conflicts = Conflicts
score-treasury = Coins (1 for 3)
score-wonder = Wonder
score-civic = Civic buildings
score-commerce = Commerce
score-guilds = Guilds
score-science = Science
score-total = Total

## Seven Wonders: help and refusals

help-wonders-turn = Everyone picks a card at once, and builds it, uses it for a stage of the wonder, or sells it for 3 coins. Then the hands pass on. There are three ages of six turns.
help-paying = Paying
help-wonders-paying = Resources are never used up: each serves again on every turn. What you lack, you buy from your two neighbours at 2 coins a unit. The foot of each card says what it would take.
help-chains = Chains
help-wonders-chains = Some buildings make a later one free, and each card names its links. A city never has the same card twice.
help-conflicts = Conflicts
help-wonders-conflicts = After each age you compare shields with each neighbour. A victory is worth 1, then 3, then 5 points, and a defeat costs 1.
help-wonders-winning = The most points win: conflicts, 1 for 3 coins, stages, blue and yellow cards, guilds and science. Equal symbols of science score their number squared, and each set of three kinds 7 more.
help-table = The table
help-wonders-table = Your city lies between your neighbours’. Pick a player at the top to see any other. Point at an icon or a card, or hold it, to read what it does.
refused-wrong_round = That turn has already been played.
refused-wrong_phase = That is not what is asked for now.
refused-not_in_hand = That card is not in your hand.
refused-already_built = Your city already has that card.
refused-wonder_complete = Your wonder is complete.
refused-lacks_resources = You lack resources, even with what your neighbours sell.
refused-too_dear = You do not have enough coins.
refused-bad_payment = That payment does not buy what you need.
refused-no_free_build = You have no free build left in this age.
refused-not_in_pile = That card is not in the discard pile.
refused-no_such_guild = Neither of your neighbours has that guild.
refused-side_forbidden = That side cannot be played with seven cards an age.
go-on = Continue
passing-text = After each turn, hands pass to the left in ages I and III, and to the right in age II.
discards-text = Cards that were sold, or left over at the end of an age. They lie face down.
has-left = { $name } has left the game, and the computer plays that seat.
next-stage = Your wonder’s next stage
age-seventh = Age { $age }  ·  Seventh card
or-the-computer = Or play the computer:
setup-side = { $side ->
    [1] Blue attacks first.
   *[2] Red moves first.
  }
refused-no_such_record = The server has no such finished game that is open to spies.

## Preferences and themes

menu-preferences = Preferences…
start-preferences = Preferences
start-preferences-text = Language, theme, speed and signals
prefer-language = Language
prefer-theme = Theme
prefer-speed = Speed of moves and shots
speed = { $speed ->
    [slow] Slow
    [fast] Fast
    [instant] Instant
   *[normal] Normal
  }
prefer-warning = Ask before a turn ends with something left undone
prefer-threats = Show where the enemy can strike
prefer-bell = Ring when a game over the network waits for me
prefer-local-network = Look for games on the local network, and announce mine
preferences-unread = Your preferences cannot be read
preferences-unread-text = The defaults apply, with the local network off. No change is kept until you mend or remove the file.
theme-title = { $name ->
    [classic] Classic
   *[other] { $name }
  }
theme-fallback = The built-in pictures and words stand in for these.
theme-missing = There is no theme “{ $name }”.
theme-empty = The folder has none of a theme’s files.
theme-too-large = the file is too large, or nests too deep
theme-not-svg = this is not an SVG drawing
theme-no-message = there is no message “{ $id }”
theme-bad-argument = “{ $id }” uses a value that the built-in message lacks
title-your-turn = ● Your turn – Wargame
connect-nearby = On your network
connect-recent = Recent servers
connect-searching = A game that is hosted on your network will appear here.
connect-not-searching = The search is off. See Preferences.
connect-no-recent = The servers that you visit will appear here.

## Aids to planning

undo = Undo
redo = Redo
undo-text = Takes back the last change to your plan.
redo-text = Brings back what you undid.
next-unit = Next unit
next-unit-text = Selects the next unit that has no order and could use one.
no-next-unit = No unit without an order has anything to do.
next-is-inside = { $unit } is inside { $host }. Pick where it should go.
threats = Threats
threats-text = Marks the cells that the enemy can strike next. A corner: from where it stands. A ring: after one move.
threats-key = A red corner: in range now. A red ring: in range after one move.
danger-near = In range now
danger-far = After one move
hint = Hint
hint-text = Shows what the computer would do with the rest of your turn.
hint-coming = The computer is thinking…
hint-shown = { $count ->
    [0] The computer would end the turn here.
    [one] The computer would add 1 order, shown in violet.
   *[other] The computer would add { $count } orders, shown in violet.
  }
follow-hint = Follow the hint
follow-hint-text = Adds those orders to your plan. You can undo that.
unused-title = End the turn with attacks unused?
unused-text = { $count ->
    [one] 1 unit has an enemy in range, and no order.
   *[other] { $count } units have an enemy in range, and no order.
  }
unused-show = Show me
unused-end = End it anyway
minimap = Minimap
choice-build = Build { $card }
choice-stage = Build a stage with { $card }
choice-sell = Sell { $card }
choice-power = Build { $card } by the wonder’s power
choice-copy = Copy { $card }

## Replays

start-replay = Watch a replay
start-replay-text = Step through a finished game, secrets and all
menu-replay = Open a replay…
review = Watch the replay
not-a-replay = This is one position, and not a whole game. Open it with Load.
replay-summary = { $count ->
    [one] A replay of 1 turn
   *[other] A replay of { $count } turns
  }
replay-first = First
replay-back = ← Back
replay-on = Next →
replay-last = Last
play = Play
pause = Pause
export = Export…
export-title = Export the replay
folder-replays = My replays
play-on = Play on from here…
replay-chart = Chart
chart-strength = Each army’s life. Pick a moment on the chart.
chart-points = Each city’s points, through the three ages.
film-attacks = { $name } attacks
film-moves = { $name } moves
film-plans = The arrows are both secret plans.
film-end = The end
film-no-choice = Has nothing to choose in this round.
film-other-hands = Pick a player at the top to see that hand.
film-click-seat = Open it to see this hand.
lobby-finished = Finished games
lobby-no-records = No finished game is on record here.

## Making maps

start-editor = Map editor
start-editor-text = Draw a map, and play on it
setup-edit = Edit
setup-random = Random map
random-seed = No.
random-another = Another
random-cramped = By these rules, no fair map of that size can be made. Try a larger one.
not-a-map = This is not a map or a saved game of the wargame.
save-map-title = Save the map
drop-map-title = Quit without saving your map?
drop-map-text = The map in the editor has changes that are not in a file.
neutral = Neutral
tool-pointer = Pointer
tool-eraser = Eraser
tool-pointer-text = Pick a piece to set its state. Drag to scroll.
tool-eraser-text = Pick pieces to remove, or drag. A right click erases too.
tool-terrain-text = Drag to paint. Two fingers, or the right button, scroll.
tool-unit-text = Pick a cell, or a building or carrier of its side to put it inside.
tool-building-text = Pick a cell.
map-clear = Clear
map-details = Name and size…
map-try = Try it
map-host = Host it…
map-brush = Brush { $size } × { $size }
map-symmetry = { $rank ->
    [0] No symmetry
    [1] Symmetry: half turn
    [2] Symmetry: left, right
   *[3] Symmetry: up, down
  }
map-symmetry-text = Whatever you draw is drawn opposite too, for the other side.
map-mirror = Mirror now
map-mirror-text = Copies the left half, or the top one, over the other half.
map-columns = Columns
map-rows = Rows
map-size-text = The board grows and shrinks at its right and its bottom.
map-hq-wins = Entering the enemy headquarters wins
map-experience = Experience
map-inside = Inside: { $units }
map-nobody-inside = To put a unit inside, pick this cell with that unit’s tool.
map-lacks-unit = { $side } needs a unit.
map-lacks-hq = { $side } needs a headquarters.
map-extra-hq = { $side } has more than one headquarters.
map-ready = Ready to play.
map-fair = Ready to play. The fastest rush for a headquarters takes { $moves } moves.
map-rushed = { $side } can take the headquarters on move { $moves }. Maps play better when that takes { $fair }.

## The help's tables and keys

help-basics = Basics
help-units = Units
help-ground = Ground
help-damage = Damage
help-cards = Cards
help-boards = Wonders
help-keys = Keys
table-life = Life
table-capacity = Capacity
table-cost = Cost
table-repair = Repair points
table-age = Age { $age }
table-units-text = These are fresh units. A host holds units whose loads add up to its capacity.
table-ground-text = A move is a path whose costs add up to no more than the unit’s move. A diagonal step costs the same as a straight one.
table-damage-text = The life that each listed unit takes from one of each kind, when both are fresh.
table-cards-text = Each card’s cost is on its right. Point at a card, or hold it, to read it.
keys-anywhere = Anywhere
keys-anywhere-text = Tab, arrows: Go from button to button
    Enter, Space: Press it
    Escape: Let go, go back or skip
    Alt+G, V, H: Open a menu
    F1: This help
keys-board = On the board
keys-board-text = Arrows: Move the cursor
    Enter, Space: Click where it is
    Shift+arrows: Scroll
    +  −  0: Zoom, or fit the board
    Page Up, Down: Read back in the log
keys-plan = Planning
keys-plan-text = N: Next unit without an order
    A: Aim at its next target
    U, R: Undo, redo
    T: Show the threats
    H, F: Ask for a hint, follow it
    C: Chat
    Ctrl+E: End the turn
keys-replay = In a replay or the editor
keys-replay-text = Left, Right: Step back or on
    Home, End: Go to the first or the last step
    Space: Play or pause
    N, P: Next or previous tool
    Delete: Remove a piece
keys-cards = Choosing
keys-cards-text = 1 to 7: Pick a card, or a way to pay
    B: Build it
    W: Build a stage of the wonder
    S: Sell it
    H: Ask for a hint
keys-table-text = Shift+arrows: Go from icon to icon, to read each
    L: Log
    C: Chat

## The tutorial

start-tutorial = Learn the wargame
start-tutorial-text = A guided game of five minutes
lesson-leave = Leave the tutorial
lesson-not-that = Not yet: do as the lesson at the top says. The violet ring shows where.
lesson-watch = Watch
lesson-watch-text = When both plans are made, they are played out: first the attacks, then the moves.
lesson-attack = One side attacks, one moves
lesson-attack-text = You are Blue, and this turn you attack. Pick your armoured vehicle in the violet ring, then the red infantry. There are no dice: you see the exact result before you give the order.
lesson-secret = Plans are secret
lesson-secret-text = Nothing has happened yet: an order is only a plan, which Red cannot see and you can still undo. Press End turn, at the bottom right.
lesson-move = Now the roles swap: you move
lesson-move-text = Red’s cavalry has come close. Pick your artillery: the bright cells are within its reach. Forest, mountains and water cost more than the plain. Pick the ringed cell.
lesson-capture = Capture a building
lesson-capture-text = Entering a neutral or enemy building captures it, and nobody can attack a unit that is inside. Send your wounded infantry into the hospital.
lesson-board = Board the truck
lesson-board-text = A truck carries units faster than they walk. Pick your elite infantry, then the truck.
lesson-drive = Drive it
lesson-drive-text = Orders follow one another, so the truck can leave in the same turn. Pick it, press Drive, and pick the ringed cell.
lesson-sequence = Shots land before moves
lesson-sequence-text = Red attacks this turn, and strikes your units where they stood. Press End turn, and watch your infantry.
lesson-range = Strike from afar
lesson-range-text = Your infantry struck back, as any survivor does if the attacker is within its range. Your artillery is too far away for the cavalry to answer. Pick it, then the cavalry.
lesson-focus = Focus your fire
lesson-focus-text = The label on the cavalry adds up all that your plan does to it. Wounded units hit less hard, so attack it with your armoured vehicle too.
lesson-repair = Repair
lesson-repair-text = A building of yours gives life back, on any turn. Pick the hospital, press Repair… beside your infantry, and then Repair.
lesson-rest = A repair takes time
lesson-rest-text = Your infantry will rest through the next turn. Press End turn.
lesson-approach = Make for the headquarters
lesson-approach-text = You win by destroying every enemy unit, or by entering the enemy headquarters. Red has left its own open. Pick the truck, press Drive, and pick the ringed cell.
lesson-storm = Get out, and go in
lesson-storm-text = A passenger can leave in the turn that its truck moves. Pick the truck, press Send out, and pick Red’s headquarters.
lesson-win = Win
lesson-win-text = Units inside a headquarters do not defend it, so in your own games keep the way to yours blocked. Press End turn.
lesson-done-text = That is all of the Classic rules, and New game has a first battle under them. The Great War, which a new table offers first, adds cover, supply and units that fight from buildings. The campaign teaches it step by step.
film-events = What comes of them
result-shared = { $names } share the win
replace-map-title = Replace your map?
map-lacks-both = { $side } needs a unit and a headquarters.
map-turn-limit = Turn limit (0 for none)

## The start screen, browsers and phones

blurb-wargame = Two armies plan each turn in secret. No dice.
blurb-wonders = Three to seven cities draft cards through three ages.
start-solo = Play the computer
start-friends = Play with friends
start-lobby = Lobby and my games
start-lobby-text = Join a table, watch one, or carry on
start-challenges = { $count ->
    [one] A challenge waits for you
   *[other] { $count } challenges wait for you
  }
start-turns = { $count ->
    [one] Your turn in a game
   *[other] Your turn in { $count } games
  }
start-shared = Share this screen
start-help-text = The rules of each game
setup-link = By a link
menu = Menu
welcome-title = You are invited to play
welcome-text = What should the other players call you?
copy-link = Copy the link
link-copied = Link copied
link-text = Friends scan this, or open the link in any browser.
link-local = This link works only on the server’s own computer.
offline = You are offline, or the server is. You will be back here as soon as it answers.
offline-stopped = You will be back here as soon as it answers again.
no-storage-title = This browser keeps nothing
no-storage-text = You can play, and reload the page. But if you close this tab, you lose your seats and your preferences.
chat-title = Chat
chat-send = Send
log-title = Log
board-name = The board. The arrow keys move over its cells, and Enter picks one.
board-outside = What is in a building takes no passengers. Bring it out first.
board-inshore = It is too far out to board. Bring it into the shallows first.
tap-again = Tap that cell again to give the order.
tools-before = Previous tools
tools-after = More tools
to-hand = Back to the cards
waiting-for-others = Waiting for the others
passing-short = { $to ->
    [left] Pass to the left
   *[other] Pass to the right
}

## The club: the lobby
club-play = Play
club-ratings = Ratings
club-tournaments = Tournaments
club-account = Account
club-moderation = Moderation
club-reports = Reports ({ $count })
club-refused = That did not work
club-no-answer = The club does not answer. Try again in a moment.
guest = { $name } (guest)
former-member = A former member
members-only = This club is for its members. Sign in to play.
lobby-present = Here now: { $count }
lobby-members = Members…
members-title = Members who are here
lobby-report = Report…
lobby-challenged = Challenges you
lobby-unread = ● New chat
terms-rated = Rated
terms-tournament = Tournament
terms-challenge = Challenge
setup-rated = Rated
club-title = The club
answer-later = Later
new-rating = Your rating is now { $rating } ({ $change }).
offer-by-lot = Sides are drawn by lot.
quick-game = Quick game
quick-game-text = You are seated with whoever wants the same.
find-game = Find a game
challenge = Challenge…
challenge-title = Challenge a member
send-challenge = Send the challenge
decline = Decline
choice-game = Game
choice-pace = Pace
choice-format = Pairing
pace-live = Live
pace-day = A day a turn
pace-three-days = 3 days a turn
pace-none = No clock
waiting-challenge = { $name } has your challenge.
waiting-quick = The next player who asks for this quick game is seated here.
waiting-quick-title = { $game }: looking for an opponent
next-game = Next game
has-come = { $name } sits down.
has-gone = { $name } leaves.
end-removed = The table’s creator has removed you.
end-declined = Your challenge is declined.
confirm = Confirm
done = Done

## The club: accounts
field-member = Member’s name
field-code = Code
field-password = Password
field-new-password = New password
field-mail = Mail address
field-ip-address = IP address
field-reason = Reason, if you wish
account-pitch = With an account, your games follow you to any device, you hear when it is your turn, and you can play rated games and tournaments. The games that you have begun here stay yours.
account-insecure = This connection is not encrypted, so no password may cross it. The club’s admin can set up HTTPS, or allow passwords on a home network.
sign-in = Sign in
sign-up = Create an account
sign-out = Sign out
choose-password = Password, of 8 characters or more
use-password = I have an account
use-code = Use a code
use-code-title = Sign in with a code
use-code-text = A device on which you are signed in shows one under Account, Add a device. Use only a code of your own. An invitation goes under Create an account, and a code from the admin under Lost password.
lost-password = Lost password
recover-title = Set a new password
recover-text = Type your recovery code, or a code from the club’s admin.
recovery-code-title = Keep your recovery code
recovery-code-text = If you lose your password, this code lets you set another. Write it down now: it is not shown again. Only the newest code works.
copy-code = Copy the code
code-copied = Code copied
session-not-kept = You are signed in, but this device cannot remember it: { $cause }
signed-in-as = Your account: { $name }
my-profile = My profile
devices = Devices
this-device = This device
unnamed-device = A program
last-used = Used on { $date }
add-device = Add a device
add-device-text = On the other device, scan this, or choose Sign in and then Use a code. It works once, for five minutes.
revoke = Sign the device out
sign-out-others = Sign the others out
revoke-text = A device that is signed out can no longer play your games.
change-password = Change my password…
change-password-title = Change your password
change-password-text = Your other devices are then signed out.
export-data = Download my data
export-done = The file is saved
delete-account = Delete my account…
delete-account-title = Delete your account?
delete-account-text = You lose the games under way, your ratings and your chat. Finished games stay, without your name. This cannot be undone.
delete-for-good = Delete for good

## The club: notices and holidays
notices = Turn notices
notices-text = An open window or tab always tells you.
notices-push = On this device
notices-mail = By mail
notices-room = In the club’s chat room
is-on = On
is-off = Off
push-failed = This browser takes no notices
push-failed-text = Allow this site’s notifications. They need HTTPS, and on an iPhone the page must be on the home screen. The browser says: { $cause }
mail-text = You get a code there, with which to confirm the address.
send-code = Send the code
confirm-mail = Confirm your address
confirm-mail-text = Type the code that was mailed to you.
mail-unconfirmed = Type the code
mail-another = Use another address…
stop-mail = Stop the mail
stop-mail-text = The club forgets your address.
holiday = Holiday
holiday-text = Your clocks stand still in games of an hour a turn or more.
holiday-until = Until { $date }
holiday-left = Days left this year: { $count }
end-holiday = End the holiday
end-holiday-text = Your clocks run again, and you get back the whole days that are left.
day-count = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

## The club: ratings
leaderboard = Leaderboard
leaderboard-empty = Nobody has finished a rated game yet.
ratings-text = Everyone starts at 1500. A question mark shows that a rating rests on fewer than ten games.
export-csv = Export as CSV
find-member = Find a member…
find-member-title = Find a member
find-member-text = The first letters of a name are enough.
find-member-none = No member’s name starts like that.
see-profile = See the profile
game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
rated-count = { $count ->
    [one] { $count } rated game
   *[other] { $count } rated games
}
member-since = Member since { $date }
member-online = Here now
member-moderator = Moderator
member-on-holiday = On holiday
member-muted = Muted for another { $time }
member-banned = Banned for another { $time }
no-rating = No rated game yet
chart-text = The rating has gone from { $from } to { $to }.
opponents = Opponents
opponents-empty = No game against a member yet.
games-empty = No finished game yet.
tally = Won { $wins }, drawn { $draws }, lost { $losses }
game-won = Won
game-lost = Lost
game-drawn = Drawn
game-annulled = Annulled
game-place = Place { $place } of { $seats }

## The club: tournaments
tournaments-empty = There is none yet. Any member can open one.
new-tournament = New tournament
open-entries = Open the entries
round-robin = Round robin
swiss = Swiss
tournament-open = Open
tournament-running = Under way
not-counted = Not counted
tournament-over = Over
entrant-count = { $count ->
    [one] { $count } entrant
   *[other] { $count } entrants
}
entrants = Entrants
standings = Standings
tournament-waits = { $name } starts it once everyone has entered.
tournament-rules = A win or a bye is worth a point. Ties are broken by the points of the opponents beaten (Sonneborn-Berger); in a Swiss, first by those of all opponents (Buchholz). Whoever misses two games is withdrawn.
round-of = Round { $round } of { $rounds }
tie-breaks = Buchholz { $buchholz }, S.-B. { $berger }
tournament-winner = Winner: { $name }
tie-break-berger = S.-B. { $berger }
decimal = { $whole }.{ $decimals }
withdrawn = Withdrawn
bye = Bye
enter-tournament = Enter
leave-tournament = Withdraw
leave-tournament-text = You lose any game under way, and are not paired again.
start-tournament = Start it
start-tournament-text = The entries close, and the first round starts at once.
stop-tournament = End it
stop-tournament-text = The tournament ends as it stands. Games under way go on, and no longer count in it.
go-to-game = Go to my game
tournament-calls = Your tournament game has begun
tournament-calls-text = Whoever stays away loses it.
tournament-stopped = The tournament was ended early
tournament-stopped-text = This game goes on, but no longer counts towards the tournament.

## The club: keeping order
menu-report = Report or block…
menu-close-table = Close this table…
pick-line = Which line?
report-line = Report this line
report-sent = Reported
report-sent-text = The moderators will see it.
report-text = “{ $text }” Reported by { $name }.
block = Block
unblock = Unblock
block-member = Block { $name }
blocked-members = Blocked
reports = Reports
acts = Record of acts
nothing-listed = There is nothing here.
moderate = Moderate…
mute = Mute…
mute-title = Mute { $name }
ban = Ban…
ban-title = Ban { $name }
ban-guest-text = This keeps out everyone at the guest’s address.
ban-member-text = They may lose their place in a tournament under way, for good.
ban-address = Ban an address…
ban-address-title = Ban an address
rename = Rename…
rename-title = Rename { $name }
rename-text = Tell them: from now on they sign in with the new name.
new-name = New name
result-title = This game
annul = Annul the result…
annul-title = Annul the result
annul-text = It no longer counts in the ratings or in a tournament.
close-table-title = Close this table
close-table-text = Its game ends with no result. In a tournament, nobody there scores.
settle-report = Take it off the list
sentence = For how long
sentence-lifted = None (lifts it)
invite = Invite someone
invitation-title = Invitation code
invitation-text = Where registration is by invitation, one person can create an account with it, within 30 days.
act-done = Done
act-done-text = It is in the record of acts.
the-admin = The admin
act-mute = Mute
act-ban = Ban
act-rename = Renaming
act-renamed = { $old }, now { $name }
act-close_table = Table closed
act-kick = Connection closed
act-annul = Result annulled
act-settle_report = Report settled
act-invite = Invitation
act-appoint = Made a moderator
act-dismiss = No longer a moderator
act-reset_code = Code for a lost password
act-start_tournament = Tournament started
act-stop_tournament = Tournament ended

## The club: refusals
refused-no_club = This server has no club.
refused-name_taken = That name, or one that looks like it, is taken.
refused-bad_account_name = A name has up to 24 letters and digits, with single spaces or hyphens between them.
refused-weak_password = A password has 8 to 256 characters.
refused-bad_login = The name or the password is wrong.
refused-bad_session = This device is no longer signed in.
refused-bad_code = That code is wrong, used or too old.
refused-already_signed_in = You are already signed in.
refused-account_needed = Only a member who is signed in can do that.
refused-slow_down = There have been too many tries for now.
refused-tls_required = Signing in takes an encrypted connection.
refused-registration_closed = This club takes no new members.
refused-no_such_member = There is no such member. A name must be given whole.
refused-no_such_device = That device is no longer signed in.
refused-no_such_line = That line is no longer kept.
refused-no_such_tournament = There is no such tournament.
refused-not_allowed = That is not yours to do.
refused-muted = A moderator has muted you. Your profile says for how long.
refused-banned = You are banned from this club for now.
refused-for-a-time = { $cause } Try again in { $time }.
refused-blocked = You and the member who offers this cannot meet: one of you has blocked the other.
refused-rated_game = A rated or tournament game is between members, on a map that ships, with no hints or computer players.
refused-seat_reserved = That seat is kept for someone else.
refused-no_holiday_left = You have not so many days of holiday left this year.
refused-no_mail = This club sends no mail.
refused-bad_address = That address cannot be used.
refused-limit_reached = There are as many as there may be.

## Both card games: the log, the coach and the guide

start-learn = Learn
log-nothing = Nothing has been played yet.
log-deed = { $name }: { $deed }
log-conflict = { $count ->
    [one] { $name }, 1 shield: { $points }
   *[other] { $name }, { $count } shields: { $points }
  }
did-sell = Sold { $card }.
did-stage = Built a stage with { $card }.
did-pay-bank = Paid { $coins } to the bank.
by-the-clock = Out of time, so the clock chose. { $deed }
chosen-by-the-clock = The clock has chosen for you
counting = Counting: { $category }…
room-starts-when-full = The game starts as soon as both seats are taken.
room-two = Two are too few for this game. Seat the computer as a third, or play { $game }, which is made for two.
room-two-rated = Two are too few for this game. Wait for a third, or play { $game }, which is made for two.
room-switch = Play { $game }
room-moved-chat = Come and play { $game }: { $link }
room-moved = { $name } asks you over to another table.
room-follow = Go there
prefer-coach = In card games at this screen, a coach suggests each move
coach = Coach
coach-says = { $deed }: { $reason }.
coach-wins = it wins the game
coach-blocks = the other player would win with that card
coach-chain = a chain makes it free
coach-replay = it gives another turn
coach-discard = { $coins } now are worth more than any build
coach-raze = the other city will lack that resource
coach-begin = the first pick of the new cards is yours
coach-wait = whoever begins must uncover cards for the other
coach-pair = a pair of symbols wins a token
coach-symbol = that makes { $count } of the 6 symbols that win
coach-science = { $count ->
    [one] its symbol adds 1 point, and the next ones more
   *[other] its symbol adds { $count } points, and the next ones more
  }
coach-loot = its shields cost the other city coins
coach-push-back = it pushes the pawn away from your capital
coach-lead = a lead on the track is worth points
coach-conflict = its shields turn a conflict your way
coach-shields = its shields count in every conflict to come
coach-makes = it makes { $list } for every later build
coach-makes-for = it makes { $list }, which { $wonder } needs
coach-cheaper = later builds will cost you less
coach-gift = it also brings a card or a token for nothing
coach-points = { $count ->
    [one] it is worth 1 point
   *[other] it is worth { $count } points
  }
coach-coins = it brings { $coins }
coach-lasting = its power serves for the rest of the game
coach-nothing = no card there would help
guide-follow = Not yet: play the card with the violet edge, as the lesson says.
guide-play-on = Play on with the coach
guide-wonders-1 = Resources
    You build a city with one card a turn, and the most points win. Brown cards make resources, which are never used up. Pick the Stone Pit, and build it.
guide-wonders-2 = Costs and points
    After each turn, every hand passes to a neighbour. The Baths cost 1 stone, which your city makes, so they are free. Build them for 3 points. Every 3 coins are a point too.
guide-wonders-3 = Buying, and shields
    Red cards give shields, which you compare with each neighbour at the end of an age. The Guard Tower needs clay. You have none, so build it by buying 1 from a neighbour for 2 coins.
guide-wonders-4 = Your wonder
    Any card can go face down to build your wonder’s next stage. The first costs 2 stone and is worth 3 points. Pick the Barracks, which nobody else then gets, and build a stage.
guide-wonders-5 = Selling
    You are down to 1 coin. Any card can be sold for 3. Sell the Stockade: that also keeps its shield from your neighbours.
guide-wonders-6 = Science
    Green cards have symbols. Equal ones score 1, 4, 9 and so on, and each set of three kinds 7 more. Build the Scriptorium. That ends the age, and the shields are compared.
guide-wonders-7 = Chains
    Age II has dearer cards. The Aqueduct costs 3 stone, but your Baths chain to it, so it is free. Point at any card, or hold it, to see its chains. Build the Aqueduct.
guide-wonders-8 = The score
    After age III, conflicts, coins, stages and cards are added up. Open Scores to see yours. You know the game now: play on, and a coach will suggest each card.
guide-duel-1 = Resources
    Two cities take turns to pick a card that nothing covers. Brown cards make resources, which are never used up. Pick the Quarry, which has a violet edge, and build it.
guide-duel-2 = Prices and points
    Each card shows two prices in coins: yours on the left, your rival’s on the right. The Baths need stone, which you make, so they cost you 0. Build them for 3 points.
guide-duel-3 = Buying
    What you lack, you buy from the bank: 2 coins, plus 1 for each unit that your rival makes. The Stable needs wood, and your rival makes 1, so it costs 3. Build it.
guide-duel-4 = Uncovering
    The Stable’s shield pushed the pawn along the track at the top, and your rival’s pushed it back. Taking a card uncovers those above it, for your rival too. Build the Press, which makes papyrus.
guide-duel-5 = Science
    Green cards have symbols. Whoever has six different ones wins at once, so watch the six sockets in each city. Build the Workshop.
guide-duel-6 = Discarding
    You are short of coins. Any card can be discarded for 2, plus 1 for each yellow card in your city. Pick the Clay Reserve, and discard it.
guide-duel-7 = Wonders
    Each city drafts four wonders before age I. Any card can go under one to build it. Pick the Stone Reserve, then Wonder, and build the Temple of Artemis.
guide-duel-8 = Shields
    That brought 12 coins, and another turn. Each shield pushes the pawn a step towards your rival’s capital, and reaching it wins at once. Build the Palisade.
guide-duel-9 = Planning
    Point at a card, or hold it, to read all that it does. The Scriptorium has a second symbol, and makes the Library free in age II. Build it.
guide-duel-10 = Commerce
    Yellow cards bring coins or cheaper resources, and each makes your discards pay more. Build the Tavern.
guide-duel-11 = The track
    A lead is worth the points that the track shows, and at 3 steps your rival loses coins. Build the Garrison. That ends the age, and whoever is behind says who begins the next.
guide-duel-12 = Chains
    The Aqueduct costs 3 stone, but your Baths chain to it: its price shows a link, and it is free. Build it.
guide-duel-13 = A pair
    The Library is free by your Scriptorium, and has the same symbol. A pair of symbols wins a progress token. Build it.
guide-duel-14 = Progress
    Each token has its own power, and is yours for good. Take Agriculture, for 6 coins and 4 points.
guide-duel-15 = The score
    If neither shields nor science end the game, the most points win after age III. Open Scores to see yours. Now play on, and a coach will suggest each move.

## Duel

game-duel = Duel
blurb-duel = Seven Wonders for two: win by points, shields or science.
duel-credit = 7 Wonders Duel is by Antoine Bauza and Bruno Cathala, published by Repos Production. This version is unofficial.
duel-seats-later = The game is for two. Once the table is open, invite a friend, or give the other seat to the computer.
duel-hotseat-text = Two people can share the screen, since neither has a secret.
duel-draft = The draft
duel-age-turn = Age { $age }  ·  Card { $turn } of { $turns }
duel-tokens = Tokens
duel-tokens-caption = Progress tokens, for a pair of symbols
duel-prices = Each card’s prices: { $first } on the left, { $second } on the right.
duel-prompt = { $phase ->
    [draft] Choose a wonder
    [token] Choose a token
    [library] The Great Library
    [destroy] Raze a card
    [revive] The discard pile
    [starter] Who begins the age?
   *[cards] Choose a card
  }
duel-prompt-text = { $phase ->
    [draft] Each player gets four, to build during the game. Pick one to read it.
    [token] Your pair of symbols wins one of these.
    [library] Take one of these tokens from the box. Only you see them.
    [destroy] Your wonder sends one of these from the other city to the discard pile.
    [revive] Your wonder builds one of these for nothing.
    [starter] The first player has the first pick, but may uncover cards for the other.
   *[cards] Build it, discard it, or put it under a wonder.
  }
duel-waits = { $phase ->
    [draft] { $name } chooses a wonder
    [token] { $name } chooses a token
    [library] { $name } chooses a token from the box
    [destroy] { $name } chooses a card to raze
    [revive] { $name } looks through the discard pile
    [starter] { $name } says who begins the age
   *[cards] { $name } chooses a card
  }
duel-prompt-wonder = Which wonder?
duel-prompt-wonder-text = The card goes under it, and you pay the wonder’s price. Only seven wonders are built in a game.
duel-offer = { $phase ->
    [destroy] Raze
    [revive] Free
   *[other] Available
  }
duel-on-offer = On offer
duel-peek = See the cards
duel-use-discard = Discard for { $coins }
duel-use-wonder = Wonder…
duel-price-pay-text = This takes { $coins }, with what you must buy from the bank.
duel-for-chain = { $name }: free by a chain.
duel-for-free = { $name }: free.
duel-for-pay = { $name }: { $coins }.
duel-for-dear = { $name }: { $coins }, too dear.
duel-covered = It is still covered.
duel-uncovers = Taking it uncovers { $list }.
duel-uncovers-nothing = Taking it uncovers nothing.
duel-face-down = { $count ->
    [one] a face-down card
   *[other] { $count } face-down cards
  }
duel-back = This card is turned up once nothing covers it.
duel-guild-back = This guild is turned up once nothing covers it.
duel-pawn-middle = The pawn is in the middle
duel-pawn-lead = { $count ->
    [one] { $name } leads by 1 step of 9
   *[other] { $name } leads by { $count } steps of 9
  }
duel-track-text = The leader scores the points of the pawn’s stretch. The other loses { $first } at 3 steps, { $second } at 6, and the game at 9.
duel-near-military = { $name } is one card from a military victory
duel-near-science = { $name } is one symbol from a scientific victory
duel-has-coins = Has { $coins }.
duel-has-symbols = Different symbols: { $count } of the 6 that win.
duel-makes-nothing = No resources yet
duel-wonder-built = It is built.
duel-gives-cheap = Its owner buys { $list } for 1 coin, whatever the other city makes.
duel-gives-shields = { $count ->
    [one] Moves the pawn 1 step.
   *[other] Moves the pawn { $count } steps.
  }
duel-gives-science = A symbol of science: { $symbol ->
    [pendulum] a plumb line
    [wheel] a wheel
    [quill] a quill
    [mortar] a mortar
    [sundial] a sundial
    [globe] a globe
   *[scales] the scales
  }.
duel-gives-loss = The other city loses { $coins }.
duel-gives-raze = Razes a { $colour ->
    [brown] brown
   *[grey] grey
  } card of the other city.
duel-gives-revive = Builds any card of the discard pile for nothing.
duel-gives-library = Takes one of three tokens from the box.
duel-gives-replay = Gives another turn.
duel-gives-wonder-rebate = Each later wonder needs { $count } resources fewer.
duel-gives-blue-rebate = Each later blue card needs { $count } resources fewer.
duel-gives-trade-income = Its owner gets the coins that the other city spends on resources.
duel-gives-red-shields = Each later red card has 1 more shield.
duel-gives-wonders-replay = Each later wonder gives another turn.
duel-gives-chain-coins = Each later build by a chain brings { $coins }.
duel-item-wonder = built wonder
duel-item-token = token
duel-item-coins = set of 3 coins
duel-counted-in = { $items } { $city ->
    [own] in this city
   *[most] in the city that has more
  }
duel-choice-take = Take { $name }
duel-choice-discard = Discard { $card }
duel-choice-wonder = Build { $wonder } with { $card }
duel-choice-raze = Raze { $card }
duel-choice-starter = { $name } begins
duel-did-take = Took { $name }.
duel-did-discard = Discarded { $card }.
duel-did-wonder = Built { $wonder } with { $card }.
duel-did-raze = Razed { $card }.
duel-did-starter = Had { $name } begin the age.
duel-did-chain = A chain made it free.
duel-did-advance = { $count ->
    [one] The pawn moved 1 step.
   *[other] The pawn moved { $count } steps.
  }
duel-did-loot = { $name } lost { $coins }.
duel-win-military = { $name } wins a military victory: the pawn has reached the other capital.
duel-win-science = { $name } wins a scientific victory, with six different symbols.
duel-win-points = { $name } wins with { $points } points to { $other }.
duel-win-blue = Both have { $points } points, and { $name } wins on the blue cards.
duel-win-shared = Both win, with { $points } points each.
duel-win-forfeit = { $name } wins: { $other } has given up.
help-duel-turn = Take a card that nothing covers. Build it, discard it for 2 coins plus 1 for each of your yellow cards, or put it under a wonder. There are three ages of twenty cards.
help-duel-paying = Resources are never used up. Each one that you lack costs 2 coins, plus 1 for each that the other city’s brown and grey cards make. Some cards make a later one free, by a chain.
help-duel-wonders = Each player drafts four before age I. Only seven are built in a game. Several give another turn.
help-duel-conflicts = Each shield pushes the pawn one step. At 3 and 6 steps the other city loses coins, once, and at 9 the game. Whoever is behind says who begins the next age.
help-duel-science = Two equal symbols win a progress token. Six different ones win the game.
help-duel-winning = Otherwise the most points win after age III: cards, wonders, tokens, the pawn’s lead, and 1 for 3 coins. Blue cards break a tie.
keys-duel-text = 1 to 9: Pick a card, a wonder or a token
    B: Build it, or take it
    W: Put it under a wonder
    S: Discard it
    H: Ask for a hint
refused-not_offered = That is not on offer.

## The wargame: the Great War, fog and warnings

ruleset = { $name ->
    [great-war] Great War
    [classic] Classic
   *[other] Own rules
  }
fog-of-war = Fog of war
fog-text = Each side sees only what is near its pieces. Woods and trenches hide a unit, a shot gives it away, and a move stops short of a hidden one.
win-points = Earn { $points } points from ★ buildings
win-destruction-too = Or destroy every enemy unit
win-limit-points = Or have more points after turn { $turn }
reason-points = The starred buildings have decided, with { $ours } points against { $theirs }.
reason-limit-points = At the turn limit the points were { $ours } against { $theirs }.
side-level = { $side } ({ $level })
out-of-sight = Out of sight
out-of-sight-text = Someone may be hiding here.
host-unknown = You cannot see who is inside.
sail = Sail
film-own-plan = The arrows are this side’s secret plan.
seat-seen = { $count } seen
supply-text = { $side } has { $supply } supply, and its buildings add { $gain } a turn.
points-text = { $side } has { $points } points, and its ★ buildings add { $gain } a turn.
brief-build-text = Pick a unit, then where it should go. Pick a building marked with a crate to build a unit there.
shop-supply = You have { $supply } supply to build with.
shop-closed = You build on your turn, when you move.
shop-price = Price { $price }
type-body = Life { $life }, defence { $defence }, move { $movement }
type-weapon = { $class ->
    [0] Against ground
    [1] Against ships
   *[2] Against aircraft
  }: { $attack }, at range { $range }
type-carries = Carries { $count }
type-captures = Can capture buildings
order-build = To be built: { $unit }
built = Built
halted = Ambush!
log-built = { $unit } is built
log-halted = { $unit } runs into a hidden unit
log-moves = { $count } units move
hover-striker = { $unit } could hit it for { $damage }
hover-total = Up to { $damage } of its { $life } in all
hover-fatal = It could be lost: { $damage } against { $life }
open-hq-title = Leave your headquarters open?
open-hq-text = { $unit } could take your headquarters next.
no-move-title = End the turn without a move?
no-move-text = This is your turn to move, and no unit has an order.
keep-planning = Keep planning
turn-passes = You have no order to give, so the turn passes.
first-turn-passed = You had no target on turn 1, so it has passed.
prefer-passing = Pass a turn in which no order can be given
eyes-whole = Everything
eyes-of = { $side ->
    [1] As Blue
   *[2] As Red
  }
card-ground = Ground
card-sea = Sea
card-air = Air
card-cover = Cover
card-points = Points
card-supply = Supply
card-barred = Barred
table-sight = Sight
table-price = Price
class-foot = Foot
class-horse = Horse
class-wheels = Wheels
class-tracks = Tracks
class-guns = Guns
class-aircraft = Aircraft
class-ships = Ships
table-classes-text = These are fresh units, each with its strength and its range against each class of target. Sight counts in fog.
table-buildings-text = Supply and points come each turn. A map may give a building other points, which its stars show.
help-supply = Buildings and supply
help-supply-text = A unit fights from a building, under its cover. Only infantry, machine guns and cavalry capture one, and only if it is empty. Buildings yield supply: on your move turns, spend it in an empty factory, port or airfield.
help-objectives-text = Each ★ on a building earns its holder a point a turn: be first to the map’s total. You also win by entering the enemy headquarters, or by destroying every enemy unit.
map-rules = Rules…
map-rules-text = Another ruleset starts an empty map. Undo brings this one back.
map-points-to-win = Points to win (0 for none)
map-supply = Supply of { $side }
map-objective = Points a turn
map-misplaced = That unit cannot be on that terrain, or inside that.
map-unreachable = No unit can enter the terrain under the headquarters of { $side }.
map-marooned = The unit at ({ $column }, { $row }) is on terrain that none can enter.
map-divided = The armies cannot get to each other, so the game may never end.
theme-unused = nothing built in has this name: did you mean “{ $nearest }”?
refused-not_taken = That kind of unit cannot go in there.
refused-cannot_capture = That unit cannot capture a building.
refused-held = That building cannot be captured while it is held.
refused-no_weapon = That unit cannot strike such a target.
refused-not_repaired_here = That building is not for that kind of unit.
refused-no_such_type = There is no such type of unit.
refused-not_built_here = No building of yours there builds that.
refused-no_supply = There is not enough supply.
refused-army_too_large = Your army has as many units as it may.
refused-old_window = This table’s game needs a newer Wargame.

## Playing alone: the campaign

campaign = Campaign
campaign-begin = Begin the campaign
campaign-continue = Continue: { $mission }
campaign-continue-own = Continue your campaign
campaign-go-on = March on
campaign-other = Another campaign
campaign-needs-folder = a campaign in one file has each map’s text in place of its name
campaign-id-taken = { $file } has the id of another campaign. Give it a “campaign” of its own.
campaign-remove = Remove
campaign-medals = Medals on { $level }: { $earned } of { $all }
campaign-veterans = Veterans in this mission: { $count }
campaign-won = The campaign is won
mission-resume = Resume your mission
mission-start = Start the mission
mission-accomplished = Mission accomplished
mission-failed = Mission failed
try-again = Try again
goal-take = { $count ->
    [one] Take the flagged building by turn { $turn }.
   *[other] Take the { $count } flagged buildings by turn { $turn }.
}
goal-hold = { $count ->
    [one] Hold the flagged building through turn { $turn }.
   *[other] Hold the { $count } flagged buildings through turn { $turn }.
}
goal-escort = Bring the flagged unit to the marked place by turn { $turn }.
goal-reach = { $count ->
    [one] Get a unit onto the marked cells by turn { $turn }.
   *[other] Get { $count } units onto the marked cells by turn { $turn }.
}
goal-points = Be the first to { $points } points, by turn { $turn }.
goal-headquarters = Take the enemy headquarters by turn { $turn }.
goal-rout = Leave the other side no unit by turn { $turn }.
reason-goal-met = The goal is met.
reason-goal-missed = Time ran out before the goal was met.
reason-building-lost = A flagged building has fallen.
reason-ward-lost = The escorted unit is lost.
medal-by-turn = win by turn { $turn }
medal-survivors = { $count ->
    [one] end with a unit left
   *[other] end with { $count } units or more
}
medal-rivals-left = { $count ->
    [0] leave Red no unit
    [one] leave Red one unit at most
   *[other] leave Red { $count } units at most
}
medal-owns = own the { $building } at { $column }, { $row }
medal-earned = Medal earned: { $medal }.
medal-missed = Medal missed: { $medal }.
arrived = Reinforcement
log-arrived = { $unit } arrives

## Puzzles

puzzle = Puzzle
puzzles = Puzzles
puzzle-number = Puzzle { $number }
puzzle-of-the-day = Puzzle of the day
puzzle-of-the-day-text = One turn to get right. It is the same for everyone today.
puzzles-text = Positions of the wargame and of Duel, from easy to hard.
puzzles-solved = { $solved } of { $count } solved. They get harder as they go.
puzzle-player = Player
puzzle-you = { $side } (you)
puzzle-rival = Rival
puzzle-right = Solved
puzzle-wrong = Not quite
puzzle-next = Next puzzle
puzzle-answer = Show an answer
puzzle-ask = Give the puzzle away?
puzzle-ask-text = You will see a whole answer, so it will not count as solved this time.
puzzle-answer-is = An answer: { $deed }
puzzle-sequence = An answer is drawn, one order at a time.
task-win = Win this turn, whatever your rival does.
task-save = Save your headquarters this turn.
task-remove = Destroy { $count } units this turn.
task-duel = Find the only card that wins against every reply, and what to do with it.
puzzle-helped = You have seen the answer, so it is not counted this time.
puzzle-holds = That holds against every reply.
puzzle-refuted = Your rival has this reply:
puzzle-too-few = That removes { $found } of { $count }. The sequence of the shots may matter too.
puzzle-no-win = The game goes on after that.
puzzle-undecided = The solver can neither prove nor refute that plan.
puzzle-duel-right = That wins against every reply. For instance:
puzzle-duel-wrong = After that, your rival can keep you from winning:

## The review of a game

review-mine = Review my game
review-start = Review
review-next = Next player
review-under-way = The computer is going through the game…
review-failed = There is no review: { $cause }.
review-flawless = The computer finds no move that it would have played better.
review-of = Turning points: { $name }
review-pick = Pick a turning point, to see the move beside a better one.
review-played = Played: { $deed }
review-better = Better (+{ $gain } % to win): { $deed }
review-try = Try it from here
try-better = The computer’s choice: { $deed }
try-text = This game counts for nothing. The menu leads back to the review.
back-to-review = Back to the review
back-to-editor = Back to the editor
review-stays = { $unit } stays where it is
review-holds-back = { $unit } holds back
review-no-build = Nothing more is built
review-more-orders = { $first }; { $count ->
    [one] one other order differs
   *[other] { $count } other orders differ
}
chart-chances = Each player’s chance of winning, in percent
refused-no_review = This game cannot be reviewed.

## Sound and the battle scene

prefer-sound = Sound
prefer-mute = Mute
volume = Volume { $volume }
prefer-scene = Battle scene
scene-kind = { $kind ->
    [off] Off
    [still] Still
   *[moving] Moving
}
skip-fight = Skip this fight
theme-not-wav = a sound must be an uncompressed WAV file ({ $cause })
theme-long-sound = a sound lasts { $seconds } seconds at most, at 8 to 96 kHz
