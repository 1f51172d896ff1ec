<!-- Colours, doors, spacing and type for every view. docs/views.md explains the attributes. -->
<theme>
  <!-- Inks are deep here, to be read on every door, and brighter on paper. -->
  <palette name="light"
    door="#a9dcc6" door-shine="#ffffff40" card="#ffffff" note="#fffbe6" recipe="#fdf5e4" sticky="#fff3ae"
    track="#10303026" highlight="#ffefc7" chip="#1c2b390e" marker="#ffdf66" rule="#7ea6d655"
    ink="#1c2b39" muted="#36444f" good="#075034" bonus="#50289b" link="#123f8f" warning="#85151b" pen="#6b3203"
    edge="#00000000" shadow="#1c343a2c" scrim="#14202ca0" focus="#123f8f" toast="#1c2b39" on-toast="#ffffff"
    gold="#ffc431" gold-edge="#cf8f0a" on-gold="#3a2a00"
    red="#d6353c" orange="#c8500a" green="#12855a" teal="#0a8091" blue="#2a6fdb" purple="#8153d6" on-colour="#ffffff"
    snapshot="#ffd9a3" chrome="#dfe4ea" brass="#ecc878" copper="#eeb08c" lamp="#ffffff"
    seat-frog="#09603f" seat-owl="#5c33ab" seat-fox="#8f3500" seat-koala="#17499e"
    seat-pig="#9c1559" seat-rabbit="#035a66" seat-lion="#614d00" seat-panda="#333c46"
    wall="#f3f4ef" sky="#8fcdf2" worktop="#d39a58" cupboard="#4b7f85"/>
  <palette name="light-paper" base="light"
    track="#e4e7ea" muted="#526272" good="#0e7550" bonus="#7245c4" link="#1f5cbd" warning="#b92a30" pen="#94470a"/>
  <palette name="dark" base="light"
    door="#1f3a38" door-shine="#ffe2b00f" card="#42556a" note="#343e46" recipe="#343e46" sticky="#343e46"
    track="#00000055" highlight="#2d4a70" chip="#232d38" marker="#6b5410"
    ink="#f1f5f8" muted="#ccd7e0" good="#74e6b3" bonus="#dbc7ff" link="#b2d3ff" warning="#ffbdbf" pen="#ffd39b"
    shadow="#00000058" scrim="#05090dbb" focus="#94c0ff" toast="#f1f5f8" on-toast="#161e26"
    chrome="#b4bcc6" brass="#c2a35f" copper="#c48f70" lamp="#ebe5d8"
    seat-frog="#4fd49b" seat-owl="#b999ff" seat-fox="#ff9a57" seat-koala="#7fb4ff"
    seat-pig="#ff94c4" seat-rabbit="#5fd3e0" seat-lion="#f0cd55" seat-panda="#d5dde5"
    wall="#343c49" sky="#0e1734" worktop="#6f5233" cupboard="#1d3137"/>
  <!-- Paper under a lamp. -->
  <palette name="dark-paper" base="light"
    card="#e9e3d3" note="#e8dfbf" recipe="#e5d9bd" sticky="#e8da94" highlight="#e6cf94" marker="#f2cf52"
    track="#d0c9b7" muted="#44505b" good="#09603f" bonus="#5c33ab" link="#17499e" warning="#9c1c22" pen="#7c3903"
    snapshot="#e3bd87" rule="#5f88bb55" shadow="#00000050" lamp="#f3eee3"/>
  <palette name="light-contrast" base="light"
    door="#ffffff" note="#ffffff" recipe="#ffffff" sticky="#ffffff" track="#d5dce2" ink="#000000" muted="#26303a"
    edge="#000000" gold-edge="#6b4a00" good="#04512f" bonus="#4d2399" link="#0b3f94" warning="#8c1016" on-gold="#000000"
    red="#a31219" orange="#8f3500" green="#055a39" teal="#03555f" blue="#0f47a6" purple="#5a2bb0"/>
  <palette name="dark-contrast" base="dark"
    door="#000000" card="#11161b" note="#11161b" recipe="#11161b" sticky="#11161b" track="#2c343c" snapshot="#3d3222"
    ink="#ffffff" muted="#e2e8ee" edge="#ffffff" on-gold="#000000" lamp="#ffffff"
    red="#a31219" orange="#8f3500" green="#055a39" teal="#03555f" blue="#0f47a6" purple="#5a2bb0"/>

  <!-- A door is named after its pack. -->
  <door name="milk" day="#b7d7f0" night="#22364d" picture="glass-of-milk" garnish="cookie"/>
  <door name="toast" day="#f0d2ab" night="#42301f" finish="speckled" handle="brass" picture="bread" garnish="honey-pot"/>
  <door name="butter" day="#f6e59b" night="#3b371b" finish="gingham" picture="butter" garnish="croissant"/>
  <door name="berries" day="#f7c1cb" night="#482434" finish="dotted" picture="strawberry" garnish="blueberries"/>
  <door name="cheddar" day="#fbcd7c" night="#473112" finish="speckled" picture="cheese-wedge" garnish="grapes"/>
  <door name="pancakes" day="#f4e6d0" night="#3b322c" finish="striped" handle="copper" picture="pancakes" garnish="banana"/>
  <door name="lemonade" day="#e4ee96" night="#303b18" finish="striped" picture="lemon" garnish="tropical-drink"/>
  <door name="noodles" day="#fcc6ae" night="#4a281f" finish="gingham" handle="brass" picture="steaming-bowl" garnish="dumpling"/>
  <door name="leftovers" day="#d6cbf0" night="#332b50" finish="speckled" picture="takeout-box" garnish="pizza"/>
  <door name="pickles" day="#bddc9f" night="#233b22" finish="dotted" picture="cucumber" garnish="olive"/>
  <door name="mustard" day="#ecd272" night="#403410" finish="striped" handle="copper" picture="hot-dog" garnish="pretzel"/>
  <door name="espresso" day="#dfcbba" night="#30231e" finish="brushed" handle="copper" picture="hot-beverage" garnish="chocolate-bar"/>
  <door name="hot sauce" day="#ffbcaf" night="#521d1d" finish="speckled" handle="brass" picture="hot-pepper" garnish="taco"/>
  <door name="wasabi" day="#9fe0d8" night="#133c41" finish="brushed" picture="sushi" garnish="leafy-green"/>
  <door name="deep freeze" day="#cbe1f2" night="#1b2a48" finish="frosted" picture="ice" garnish="snowflake"/>

  <ledge name="left-worktop" pictures="potted-plant pineapple"/>
  <ledge name="right-worktop" pictures="teapot shortcake"/>
  <ledge name="shelf" pictures="honey-pot jar salt"/>

  <space name="xs" size="4"/>
  <space name="s" size="8"/>
  <space name="m" size="12"/>
  <space name="l" size="16"/>
  <space name="xl" size="24"/>
  <!-- The least that a finger can hit, and the widest that a column reads well. -->
  <space name="touch" size="44"/>
  <space name="reading" size="520"/>
  <space name="spread" size="960"/>

  <!-- A style named after an element applies to every such element. -->
  <style name="view" pad="m" gap="s"/>
  <style name="freezer" pad-x="m" pad-y="10" gap="s"/>
  <style name="door" grow="1" pad-x="m" pad-y="18" gap="20"/>
  <style name="picture" width="24" height="24"/>
  <style name="sticker" width="48" height="48"/>
  <style name="row" gap="s" align="centre"/>
  <style name="split" gap="l"/>
  <style name="grid" gap="s"/>
  <style name="icon" width="22" height="22"/>
  <style name="bar" height="10" ink="blue"/>
  <style name="button" min-height="50" pad-x="m" pad-y="xs" gap="s" align="centre" justify="centre"
    fill="card" radius="16" raise="3" shadow="5" size="18" weight="bold" text-align="centre" lines="one"/>
  <style name="toggle" min-height="48" gap="s" align="centre" radius="10" size="17"/>
  <style name="slider" height="touch" radius="10" ink="green"/>
  <style name="field" height="52" pad-x="l" fill="card" radius="14" size="22" weight="bold"/>

  <style name="title" size="22" weight="bold"/>
  <style name="huge" size="44" weight="bold" lines="one"/>
  <style name="heading" size="17" weight="bold"/>
  <style name="caption" size="14" weight="regular" ink="muted"/>
  <style name="prose" size="16" weight="regular" text-align="start" lines="many"/>

  <style name="written" face="hand" weight="regular"/>

  <!-- A view whose children are a freezer and a door. -->
  <style name="fridge" pad="0" gap="6"/>
  <!-- A sheet of writing paper, and the other things that magnets hold up. -->
  <style name="card" paper="plain" fill="card" radius="3" shadow="7" raise="0" pad="l" gap="s" pin="any" pin-at="50" tilt="0.7"/>
  <style name="dialog" paper="plain" fill="card" radius="4" shadow="14" pad="l" gap="m" max-width="380" pin="red" pin-at="50"/>
  <style name="note" paper="plain" fill="note" radius="2" shadow="6" raise="0" pad-x="m" pad-y="s" align="stretch" pin="red" pin-at="50" tilt="0.6"/>
  <style name="sticky" paper="plain" fill="sticky" radius="2" shadow="6" raise="0" pad-x="l" pad-y="m" pin="any" pin-at="90" tilt="1.2"/>
  <style name="recipe" paper="plain" fill="recipe" radius="3" shadow="7" raise="0" pad="m" gap="s" pin="any" pin-at="50" tilt="1.6"/>
  <style name="photo" paper="plain" fill="card" radius="2" shadow="7" raise="0" pad="s" pin="any" pin-at="50" tilt="3.5"/>
  <style name="postcard" paper="airmail" fill="card" radius="0" shadow="7" raise="0" pad-x="l" pad-y="m" pin="any" pin-at="62" tilt="1"
    text-align="start" lines="many"/>
  <!-- The scrolling body of a page, padded so that its cards' pins and shadows are not cut off. -->
  <style name="body" grow="1" gap="20" pad-y="m"/>

  <style name="primary" fill="green" ink="on-colour"/>
  <style name="danger" fill="red" ink="on-colour"/>
  <style name="plain" fill="track" shadow="0"/>
  <style name="quiet" fill="none" raise="0" shadow="0" min-height="touch" size="16" ink="link" radius="12"/>
  <style name="square" width="touch" height="46" pad-x="0" radius="14"/>
  <!-- A button that is a whole card, or a line of one, with its own content. -->
  <style name="tile" paper="plain" raise="0" shadow="6" radius="3" pin="any" pin-at="50" tilt="0.8" pad="l" text-align="start" lines="many"/>
  <!-- A button that is a sticker, with its name beneath. -->
  <style name="badge" fill="none" raise="0" shadow="0" pad="0" radius="12" size="13"/>
  <style name="line" fill="none" raise="0" shadow="0" min-height="touch" pad-x="0" pad-y="0" radius="10" text-align="start"/>
  <style name="item" size="17" weight="regular"/>
  <style name="chevron" ink="muted" width="16" height="16"/>
  <style name="chip" fill="chip" raise="0" shadow="0" min-height="touch" pad-x="10" radius="14" size="17" weight="regular" text-align="start"/>
  <style name="segment" fill="track" raise="0" shadow="0" min-height="touch" pad-x="xs" radius="12" size="16"
    selected-fill="toast" selected-ink="on-toast"/>

  <!-- A souvenir that fills its place on the freezer door. -->
  <style name="loose" width="0" height="0" grow="1" pad="3" tilt="7"/>

  <!-- Each kind of twist, as its photograph on a path. -->
  <twist name="stuck" picture="pushpin"/>
  <twist name="fused" picture="link"/>
  <twist name="list" picture="shopping-cart"/>
  <twist name="two-keys" picture="key"/>
  <twist name="ladder" picture="ladder"/>

  <!-- Each souvenir has a picture of its own. docs/journey.md says how they are named. -->
  <souvenir name="milk-taster" picture="cow-face"/>
  <souvenir name="milk-master" picture="glass-of-milk"/>
  <souvenir name="toast-taster" picture="cooking"/>
  <souvenir name="toast-master" picture="bread"/>
  <souvenir name="butter-taster" picture="croissant"/>
  <souvenir name="butter-master" picture="butter"/>
  <souvenir name="berries-taster" picture="cherries"/>
  <souvenir name="berries-master" picture="strawberry"/>
  <souvenir name="cheddar-taster" picture="mouse-face"/>
  <souvenir name="cheddar-master" picture="cheese-wedge"/>
  <souvenir name="pancakes-taster" picture="honey-pot"/>
  <souvenir name="pancakes-master" picture="pancakes"/>
  <souvenir name="lemonade-taster" picture="tropical-drink"/>
  <souvenir name="lemonade-master" picture="lemon"/>
  <souvenir name="noodles-taster" picture="dumpling"/>
  <souvenir name="noodles-master" picture="steaming-bowl"/>
  <souvenir name="leftovers-taster" picture="pizza"/>
  <souvenir name="leftovers-master" picture="takeout-box"/>
  <souvenir name="pickles-taster" picture="olive"/>
  <souvenir name="pickles-master" picture="cucumber"/>
  <souvenir name="mustard-taster" picture="pretzel"/>
  <souvenir name="mustard-master" picture="hot-dog"/>
  <souvenir name="espresso-taster" picture="doughnut"/>
  <souvenir name="espresso-master" picture="hot-beverage"/>
  <souvenir name="hot-sauce-taster" picture="taco"/>
  <souvenir name="hot-sauce-master" picture="hot-pepper"/>
  <souvenir name="wasabi-taster" picture="bento-box"/>
  <souvenir name="wasabi-master" picture="sushi"/>
  <souvenir name="deep-freeze-taster" picture="penguin"/>
  <souvenir name="deep-freeze-master" picture="ice"/>
  <souvenir name="pinned-down" picture="pushpin"/>
  <souvenir name="linked-up" picture="link"/>
  <souvenir name="checked-out" picture="shopping-cart"/>
  <souvenir name="spare-key" picture="key"/>
  <souvenir name="top-rung" picture="ladder"/>
  <souvenir name="sweet-twist" picture="lollipop"/>
  <souvenir name="whirlpool" picture="cyclone"/>
  <souvenir name="whirlwind" picture="tornado"/>
  <souvenir name="fresh-daily" picture="tulip"/>
  <souvenir name="full-bloom" picture="sunflower"/>
  <souvenir name="century" picture="hundred-points"/>
  <souvenir name="many-happy-returns" picture="birthday-cake"/>
  <souvenir name="it-sticks" picture="magnet"/>
  <souvenir name="full-house" picture="house-with-garden"/>
  <souvenir name="on-a-roll" picture="roller-skate"/>
  <souvenir name="top-shelf" picture="cookie"/>
  <souvenir name="clean-plate" picture="fork-and-knife-with-plate"/>
  <souvenir name="gauntlet" picture="boxing-glove"/>
  <souvenir name="breakfast-club" picture="bowl-with-spoon"/>
  <souvenir name="weekly-shop" picture="shopping-bags"/>
  <souvenir name="shopping-list" picture="memo"/>
  <souvenir name="hidden-extras" picture="wrapped-gift"/>
  <souvenir name="jam-jar" picture="jar"/>
  <souvenir name="well-stocked" picture="basket"/>
  <souvenir name="bright-spark" picture="high-voltage"/>
  <souvenir name="nine-lives" picture="cat-face"/>
  <souvenir name="jam-packed" picture="grapes"/>
  <souvenir name="long-life" picture="canned-food"/>
  <souvenir name="royal-icing" picture="cupcake"/>
  <souvenir name="fridge-poet" picture="fountain-pen"/>
  <souvenir name="brain-food" picture="brain"/>
  <souvenir name="kitchen-sink" picture="sponge"/>
</theme>
