<row>
  <field bind="entry" grow="1" label="Letters" onclick="sendevent(submit)">Nine letters</field>
  <button style="square" icon="erase" taps="many" label="Delete a letter" onclick="sendevent(erase)"/>
</row>
