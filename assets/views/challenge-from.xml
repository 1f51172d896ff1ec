<view style="fridge" label="{title}">
  <include part="form"/>
  <include part="formdoor"/>
</view>
