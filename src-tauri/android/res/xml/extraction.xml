<?xml version="1.0" encoding="utf-8"?>
<!-- The same as backup.xml, for Android 12 and later. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="baize.json" />
        <include domain="root" path="baize.previous.json" />
        <include domain="root" path="baize.recent.json" />
        <include domain="root" path="baize.recent.previous.json" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="baize.json" />
        <include domain="root" path="baize.previous.json" />
        <include domain="root" path="baize.recent.json" />
        <include domain="root" path="baize.recent.previous.json" />
    </device-transfer>
</data-extraction-rules>
