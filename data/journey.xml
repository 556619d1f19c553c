<?xml version="1.0" encoding="UTF-8"?>
<!-- The Journey. Stars are kept under the ids of the stages, so those never change. Each stage teaches
     the idea in its text. The solver picks a start that fits the pattern "contest". -->
<journey>
  <land>
    <title>Twin Hills</title>
    <stage id="level" opponent="easy" contest="N{6-7} + N{4-5}">
      <title>Level Them</title>
      <text>Make the two heaps equal, and keep them equal.</text>
    </stage>
    <stage id="copy" opponent="easy" contest="N{a=4-6} + N{a}">
      <title>Copycat</title>
      <text>Your opponent starts. Copy each move in the other heap.</text>
    </stage>
    <stage id="odd-one" opponent="easy" contest="N{a=4-6} + N{2-3} + N{a}">
      <title>The Odd One Out</title>
      <text>Two heaps are twins. Take all of the third.</text>
    </stage>
    <stage id="two-pairs" opponent="greedy" contest="N{a=4-5} + N{a} + N{2-3} + N{6-7}">
      <title>Two Pairs</title>
      <text>Give every heap a twin.</text>
    </stage>
    <stage id="copier" opponent="copier" contest="N{a=5-6} + N{b=3-4} + N{a} + N{7-8}">
      <title>Copy the Copier</title>
      <text>Echo copies you, so be the first to leave only twins.</text>
    </stage>
    <stage id="twins" opponent="perfect" contest="N{8-9} + N{5-7}">
      <title>No Slips</title>
      <text>Nimbot punishes every slip, but twins beat even Nimbot.</text>
    </stage>
  </land>
  <land>
    <title>Counting Meadow</title>
    <stage id="threes" opponent="easy" contest="S{10-14}(1-2)">
      <title>Threes</title>
      <text>Leave a multiple of 3.</text>
    </stage>
    <stage id="fours" opponent="greedy" contest="S{13-18}(1-3)">
      <title>Fours</title>
      <text>Make your move and your opponent’s add up to 4.</text>
    </stage>
    <stage id="fives" opponent="copier" contest="S{17-24}(1-4)">
      <title>Fives</title>
      <text>Now you may take up to 4. Which sizes are safe to leave?</text>
    </stage>
    <stage id="gaps" opponent="clever" contest="S{15-20}(1,3,4)">
      <title>Mind the Gap</title>
      <text>You cannot take 2. Safe sizes come in sevens: 0 and 2, 7 and 9, and so on.</text>
    </stage>
    <stage id="threes-again" opponent="easy" contest="S{16-23}(1,2,4)">
      <title>Threes Again</title>
      <text>Take 1, 2 or 4. None is a multiple of 3, so multiples of 3 are safe to leave.</text>
    </stage>
    <stage id="two-counts" opponent="perfect" contest="S{6-9}(1-3) + S{10-14}(1-3)">
      <title>Two at Once</title>
      <text>Make both heaps leave the same remainder when divided by 4.</text>
    </stage>
  </land>
  <land>
    <title>Three Peaks</title>
    <stage id="one-two-three" opponent="easy" contest="N1 + N2 + N{5-7} + N{a=2-3} + N{a}">
      <title>One, Two, Three</title>
      <text>Heaps of 1, 2 and 3 cancel each other, just as twins do.</text>
    </stage>
    <stage id="one-four-five" opponent="easy" contest="N1 + N4 + N{6-8}|N1 + N{7-8} + N5">
      <title>Next-Door Numbers</title>
      <text>Heaps of 1, 4 and 5 cancel too: a single chip, an even heap, and the next size up.</text>
    </stage>
    <stage id="doubles" opponent="copier" contest="N2 + N4 + N{7-9}|N2 + N6 + N{7-8}">
      <title>Doubles</title>
      <text>Double every heap of a safe position, and it is still safe: 2, 4 and 6.</text>
    </stage>
    <stage id="groups" opponent="twofold" contest="N{3-5} + N{5-7} + N{6-7}">
      <title>Fours, Twos and Ones</title>
      <text>Picture each heap as groups of 4, 2 and 1. Give every group a twin.</text>
    </stage>
    <stage id="four-heaps" opponent="clever" contest="N{2-3} + N{4-5} + N{5-7} + N{6-7}">
      <title>A Fourth Heap</title>
      <text>Pairing the groups works for any number of heaps.</text>
    </stage>
    <stage id="eights" opponent="perfect" contest="N{5-7} + N{8-10} + N{9-12}">
      <title>Eights</title>
      <text>Larger heaps have a group of 8 too.</text>
    </stage>
  </land>
  <land>
    <title>Backwards Bog</title>
    <stage id="last-loses" opponent="easy" contest="misere N{6-7} + N{4-5}">
      <title>Not the Last</title>
      <text>The last move loses now. Keep the heaps equal, until you can leave just one.</text>
    </stage>
    <stage id="odd-ones" opponent="easy" contest="misere N1 + N1 + N{5-6} + N{3-4}">
      <title>Count the Ones</title>
      <text>When only ones are left, leave an odd number of them.</text>
    </stage>
    <stage id="one-more" opponent="greedy" contest="misere S{14-20}(1-3)">
      <title>One More</title>
      <text>Leave 1 more than a multiple of 4.</text>
    </stage>
    <stage id="twenty-one" opponent="copier" contest="misere S21(1-4)">
      <title>Twenty-One</title>
      <text>Your opponent starts. Make each round add up to 5.</text>
    </stage>
    <stage id="marienbad" opponent="twofold" contest="misere N1 + N3 + N5 + N7">
      <title>Marienbad</title>
      <text>Pair the groups as usual, and change your plan only at the very end.</text>
    </stage>
    <stage id="late-switch" opponent="perfect" contest="misere N{3-4} + N{5-6} + N{6-7}">
      <title>The Late Switch</title>
      <text>The moment to switch is when just one heap has more than one left.</text>
    </stage>
  </land>
  <land>
    <title>Skittle Alley</title>
    <stage id="middle" opponent="easy" contest="O7(0.77)|O9(0.77)">
      <title>Down the Middle</title>
      <text>Knock down the middle pin, and then copy in the other half.</text>
    </stage>
    <stage id="middle-two" opponent="greedy" contest="O10(0.77)|O12(0.77)">
      <title>Two in the Middle</title>
      <text>An even row has two middle pins. Drag across both.</text>
    </stage>
    <stage id="twin-rows" opponent="copier" contest="O{a=4-5}(0.77) + O{1-2}(0.77) + O{a}(0.77)">
      <title>Twin Rows</title>
      <text>Twins cancel here too. Deal with the odd row out.</text>
    </stage>
    <stage id="four-is-one" opponent="clever" contest="O1(0.77) + O4(0.77) + O{5-7}(0.77)">
      <title>Four Is One</title>
      <text>A row of 4 cancels a single pin, just as its twin would.</text>
    </stage>
    <stage id="pairs-only" opponent="easy" contest="O14(0.07)|O16(0.07)">
      <title>Two at a Time</title>
      <text>Now you must knock down two neighbours. The middle still works.</text>
    </stage>
    <stage id="row-values" opponent="perfect" contest="O{5-7}(0.77) + O{8-9}(0.77)">
      <title>Rows in Disguise</title>
      <text>Rows of 1 to 9 pins play like Nim heaps of 1, 2, 3, 1, 4, 3, 2, 1 and 4.</text>
    </stage>
  </land>
  <land>
    <title>The Queen’s Kitchen</title>
    <stage id="safe-squares" opponent="easy" contest="Wythoff({8-9},{5-6})">
      <title>Safe Squares</title>
      <text>Land on (1, 2) or (3, 5), or on their mirror images.</text>
    </stage>
    <stage id="further-squares" opponent="copier" contest="Wythoff({11-13},{8-10})">
      <title>Further Out</title>
      <text>The next safe squares are (4, 7) and (6, 10).</text>
    </stage>
    <stage id="two-lines" opponent="perfect" contest="Wythoff({14-16},{11-13})">
      <title>Two Lines</title>
      <text>The safe squares lie along two lines. After (6, 10) comes (8, 13).</text>
    </stage>
    <stage id="two-rows" opponent="easy" contest="Chomp({a=6-8},{a})">
      <title>A Thin Bar</title>
      <text>Keep the poison’s row one square longer than the other.</text>
    </stage>
    <stage id="square-bar" opponent="easy" contest="Chomp(5,5,5,5,5)|Chomp(6,6,6,6,6,6)">
      <title>A Square Bar</title>
      <text>Bite so as to leave two thin arms, and keep them equal.</text>
    </stage>
    <stage id="any-bar" opponent="clever" contest="Chomp(5,5,5)|Chomp(6,6,6)">
      <title>Chocolate Traps</title>
      <text>Aim for one of the two safe shapes that you know.</text>
    </stage>
  </land>
  <land>
    <title>Disk Lagoon</title>
    <stage id="matching-rows" opponent="easy" contest="J1{01:2} + J1{01:2}">
      <title>Matching Rows</title>
      <text>Make the two rows alike, and keep them alike.</text>
    </stage>
    <stage id="empty-ends" opponent="copier" contest="J01{01:3} + J1{01:3}|J001{01:2} + J1{01:3}">
      <title>Empty Ends</title>
      <text>Empty disks at the left end do not count. Match the rest.</text>
    </stage>
    <stage id="even-columns" opponent="easy" contest="J1{01:2} + J1{01:2} + J{01:3}">
      <title>Even Columns</title>
      <text>Leave an even number of solid disks in every column.</text>
    </stage>
    <stage id="leftmost" opponent="twofold" contest="J1{01:3} + J1{01:3} + J0{01:3}">
      <title>Start at the Left</title>
      <text>Find the leftmost odd column, and move in a row that is solid there.</text>
    </stage>
    <stage id="disks-and-chips" opponent="clever" contest="J1{01:2} + N{8-11}">
      <title>Disks Are Chips</title>
      <text>From the right, solid disks are worth 1, 2 and 4 chips. Make the heap match.</text>
    </stage>
    <stage id="four-rows" opponent="perfect" contest="J1{01:2} + J1{01:2} + J{01:3} + J1{01:3}">
      <title>Four Rows</title>
      <text>Even columns win with any number of rows.</text>
    </stage>
  </land>
  <land>
    <title>Turtle Steps</title>
    <stage id="pass-it-on" opponent="easy" contest="Stairs({2-4},{3-4})">
      <title>Pass It On</title>
      <text>Empty the bottom step, and pass on whatever lands there.</text>
    </stage>
    <stage id="odd-steps" opponent="greedy" contest="Stairs({1-4},{2-3},{2-4})">
      <title>Odd Steps</title>
      <text>Only steps 1 and 3 count. Keep them equal.</text>
    </stage>
    <stage id="five-steps" opponent="clever" contest="Stairs({1-3},{1-2},{2-4},{1-2},{2-3})">
      <title>Five Steps</title>
      <text>Steps 1, 3 and 5 are three heaps of Nim.</text>
    </stage>
    <stage id="turtles" opponent="easy" contest="Turtles({HT:6}H)">
      <title>Turtle Nim</title>
      <text>Each upright turtle is a Nim heap as large as its number.</text>
    </stage>
    <stage id="mock-turtles" opponent="easy" contest="MockTurtles({HHHT:9}H)">
      <title>Three at a Time</title>
      <text>Now the places are worth 1, 2, 4, 7, 8, 11, 13, 14, 16 and 19.</text>
    </stage>
    <stage id="ruler" opponent="clever" contest="Ruler({HT:8}H)">
      <title>The Ruler</title>
      <text>Here the places are worth 1, 2, 1, 4, 1, 2, 1, 8 and 1.</text>
    </stage>
  </land>
  <land>
    <title>Pyramid Desert</title>
    <stage id="top-chip" opponent="easy" contest="P5">
      <title>The Top Chip</title>
      <text>Take the top chip. Then answer a move on the second or fourth tier with its partner.</text>
    </stage>
    <stage id="summits" opponent="copier" contest="P6">
      <title>Summits</title>
      <text>Start with a chip at one end of the second tier up. After that, Hint and Show Why draw the pairs for you.</text>
    </stage>
    <stage id="great-pyramid" opponent="perfect" contest="P7">
      <title>The Great Pyramid</title>
      <text>Whole pairs and an even number of summits win a pyramid of any size.</text>
    </stage>
    <stage id="fibonacci" opponent="easy" contest="Fibonacci({17-20})">
      <title>Fibonacci’s Heap</title>
      <text>Split the heap into 13, 8, 5, 3, 2 or 1, largest first. Take the smallest part.</text>
    </stage>
    <stage id="cutting" opponent="clever" contest="Grundy({14-18})">
      <title>Cutting Chains</title>
      <text>Cut so that every heap has a twin, or else has 1, 2, 4, 7 or 10 chips.</text>
    </stage>
    <stage id="lasker" opponent="twofold" contest="Lasker({2-3}) + Lasker({4-5}) + Lasker({6-7})">
      <title>Take or Cut</title>
      <text>Pair the groups as in Nim, but count a heap of 3 as 4, of 4 as 3, and of 7 as 8.</text>
    </stage>
  </land>
  <land>
    <title>Drawing Board</title>
    <stage id="half-turn" opponent="easy" contest="Cram(4x4)|Cram(4x6)">
      <title>A Half Turn</title>
      <text>Answer each domino with its twin across the centre of the board.</text>
    </stage>
    <stage id="centre-first" opponent="greedy" contest="Cram(4x5)|Cram(5x6)">
      <title>Centre First</title>
      <text>Cover the two squares in the centre, and then answer each domino across it.</text>
    </stage>
    <stage id="regions" opponent="clever" contest="Cram(....X...../....X...../....X.....)|Cram(...X..../...X..../...X..../...X....)|Cram(....X....../....X....../....X......)">
      <title>Regions</title>
      <text>Each region is a game of its own. Leave two that are alike, and copy.</text>
    </stage>
    <stage id="stalks" opponent="easy" contest="Hackenbush(stalk({3-5})) + Hackenbush(stalk({4-6})) + Hackenbush(stalk({5-7}))">
      <title>Stalks</title>
      <text>A stalk is a Nim heap, with a chip for each edge.</text>
    </stage>
    <stage id="branches" opponent="copier" contest="Hackenbush(tree) + Hackenbush(0-1 1-2 1-3 3-4 0-5 5-6 5-7) + Hackenbush(stalk({3-5}))">
      <title>Branches</title>
      <text>Branches that meet play like one stalk, as long as their nim-sum.</text>
    </stage>
    <stage id="fusion" opponent="perfect" contest="Hackenbush(house) + Hackenbush(dog)|Hackenbush(dog) + Hackenbush(ladder(3))">
      <title>Fusion</title>
      <text>Fuse each cycle into one point. Each of its edges then counts as a stalk of 1.</text>
    </stage>
  </land>
  <land>
    <title>Web Woods</title>
    <stage id="cut-the-path" opponent="easy" contest="NodeKayles(path(25))|NodeKayles(path(27))|NodeKayles(path(29))">
      <title>Cut the Path</title>
      <text>Take the middle point, and copy each move on the other side.</text>
    </stage>
    <stage id="opposites" opponent="greedy" contest="ArcKayles(petersen(10,2))|ArcKayles(petersen(10,3))">
      <title>Opposites</title>
      <text>Answer each edge with the one that lies opposite.</text>
    </stage>
    <stage id="grim-twins" opponent="clever" contest="Grim(path(13))|Grim(grid(3x5))|Grim(path(15))">
      <title>Grim Twins</title>
      <text>Take the point in the centre. Then each of the others has a twin across it.</text>
    </stage>
    <stage id="nimble" opponent="easy" contest="Arrows(nimble(6): {3-5} {4-6} {5-6} {5-6})">
      <title>Nimble</title>
      <text>A counter on point 5 is a Nim heap of 5.</text>
    </stage>
    <stage id="worth" opponent="clever" contest="Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 1 {1-2} {2-5} {3-5})">
      <title>What a Point Is Worth</title>
      <text>An end is worth 0. Any other point is worth the smallest number that its arrows do not reach.</text>
    </stage>
    <stage id="many-counters" opponent="perfect" contest="Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 2 {1-2} {1-4} {3-5})">
      <title>Many Counters</title>
      <text>Each counter is a Nim heap, as large as its point is worth. Pair the groups.</text>
    </stage>
  </land>
  <land>
    <title>Summit of Sums</title>
    <stage id="remainder" opponent="easy" contest="N{5-7} + S{9-11}(1-3)">
      <title>A Heap in Disguise</title>
      <text>A heap from which you take 1 to 3 plays like its remainder when divided by 4.</text>
    </stage>
    <stage id="pins-and-chips" opponent="greedy" contest="N{5-7} + O{9-11}(0.77)">
      <title>Pins and Chips</title>
      <text>Rows of 9, 10 and 11 pins play like Nim heaps of 4, 2 and 6.</text>
    </stage>
    <stage id="stairs-and-chips" opponent="copier" contest="N{4-6} + Stairs({1-3},{1-2},{2-4})">
      <title>Stairs and Chips</title>
      <text>The heap is one more odd step.</text>
    </stage>
    <stage id="pyramid-and-chips" opponent="clever" contest="N{5-7} + P4">
      <title>Any Game at All</title>
      <text>Every game plays like some Nim heap. This pyramid plays like 4.</text>
    </stage>
    <stage id="three-games" opponent="twofold" contest="N{3-5} + J1{01:2} + O{5-7}(0.77)">
      <title>Three Games</title>
      <text>Turn each game into its Nim heap, and pair the groups.</text>
    </stage>
    <stage id="finale" opponent="perfect" contest="N{4-6} + J1{01:2} + S{9-11}(1-3) + O{5-7}(0.77)">
      <title>The Grand Sum</title>
      <text>Find the Nim heap that each game plays like, and pair their groups. It has been Nim all along.</text>
    </stage>
  </land>
</journey>
