<?xml version="1.0" encoding="utf-8"?>
<!-- What Android 11 and earlier back up: the saves, and none of the web view's caches. -->
<full-backup-content>
    <include domain="root" path="baize.json" />
    <include domain="root" path="baize.previous.json" />
    <include domain="root" path="baize.recent.json" />
    <include domain="root" path="baize.recent.previous.json" />
</full-backup-content>
