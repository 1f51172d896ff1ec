<view style="fridge" label="New room">
  <include part="heading" title="New room" picture="stopwatch"/>
  <door scroll="page"/>
</view>
