<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow send_destination="*" />
    <allow receive_sender="*" />
    <allow own="*" />
  </policy>
</busconfig>
