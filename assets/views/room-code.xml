<view style="fridge" label="Join a room">
  <include part="heading" title="Join a room" picture="stopwatch"/>
  <door scroll="page"/>
</view>
