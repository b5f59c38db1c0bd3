title: The Miller's Bell
author: Your name here
blurb: Something has stolen the flood bell, and it has begun to rain.
