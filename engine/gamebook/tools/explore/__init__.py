"""`gamebook explore`: a search over saved states, answers and dice for all that a book can do."""
