-- What each member has achieved alone, as the text of a file of progress.
CREATE TABLE progress (
    member INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    file TEXT NOT NULL
) STRICT;
