<?xml version="1.0" encoding="UTF-8"?>
<!-- The games of Play's gallery. Records are kept under the ids, so those never change.
     A size may have a title of its own, and a game without positions is drawn at random. -->
<presets>
  <preset id="nim">
    <title>Nim</title>
    <text>Take one or more chips from one heap.</text>
    <small position="N2 + N3 + N4"><title>Nim 2-3-4</title></small>
    <standard position="N3 + N4 + N5"><title>Nim 3-4-5</title></standard>
    <large position="N5 + N7 + N8 + N11"><title>Nim 5-7-8-11</title></large>
  </preset>
  <preset id="marienbad">
    <title>Marienbad</title>
    <text>Take one or more chips from one heap.</text>
    <small position="misere N1 + N3 + N5"/>
    <standard position="misere N1 + N3 + N5 + N7"/>
    <large position="misere N1 + N3 + N5 + N7 + N9"/>
  </preset>
  <preset id="twenty-one">
    <title>Twenty-One</title>
    <text>Take 1, 2, 3 or 4 chips.</text>
    <small position="misere S13(1-4)"><title>Thirteen</title></small>
    <standard position="misere S21(1-4)"/>
    <large position="misere S39(1-4)"><title>Thirty-Nine</title></large>
  </preset>
  <preset id="jim">
    <title>Jim</title>
    <text>Flip disks in one row, starting with a solid one.</text>
    <small position="J011 + J101"/>
    <standard position="J0110 + J1001 + J0100"/>
    <large position="J01101 + J10110 + J00111 + J11001"/>
  </preset>
  <preset id="small-pyranim">
    <title>Small Pyranim</title>
    <text>Take a visible chip, and all that rests on it.</text>
    <small position="P3"/>
    <standard position="P4"/>
    <large position="P5"/>
  </preset>
  <preset id="large-pyranim">
    <title>Large Pyranim</title>
    <text>Take a visible chip, and all that rests on it.</text>
    <small position="P6"/>
    <standard position="P8"/>
    <large position="P12"/>
  </preset>
  <preset id="kayles">
    <title>Kayles</title>
    <text>Knock down one pin, or drag across two neighbours.</text>
    <small position="O7(0.77)"/>
    <standard position="O4(0.77) + O7(0.77)"/>
    <large position="O9(0.77) + O13(0.77)"/>
  </preset>
  <preset id="mixed">
    <title>Mixed Sum</title>
    <text>Several games at once: move in any one of them.</text>
    <small position="N3 + J101 + P2"/>
    <standard position="N4 + J101 + S7(1-3) + P3"/>
    <large position="N7 + J1011 + S12(1-4) + P6"/>
  </preset>
  <preset id="random">
    <title>Random Position</title>
    <text>A new mix of games each time.</text>
  </preset>
</presets>
