## The computer drivers. "about" has at most 70 characters, and a remark at most 55.

rival-red-about = Drives a long-nosed Tatra. Bids first and does the sums later.
remark-red-bought = Mine! Now, where is it going?
remark-red-outbid = Well, that made my moustache droop.
remark-red-delivered = Make way! The Tatra has landed!
remark-red-unlucky = Nothing that a big hammer won’t fix.
remark-red-lucky = Ha! Just as I never planned it!
remark-red-won = Sausages for everyone! I’m paying!
remark-red-lost = Well driven! Same again, only faster?

rival-green-about = Drives a round old Škoda 706. Counts every coin twice.
remark-green-bought = That will do nicely. And a receipt, please.
remark-green-outbid = At that price? You have it, dear.
remark-green-delivered = All there, and I’ve saved the string.
remark-green-unlucky = Never mind. I’ve brought my knitting.
remark-green-lucky = That goes straight in the biscuit tin.
remark-green-won = Slow and steady, dears. Who wants a bun?
remark-green-lost = Lovely driving. Now, have you eaten?

rival-blue-about = Drives a trusty LIAZ. Pays a fair price and never hurries.
remark-blue-bought = A fair price. Let’s shake on it.
remark-blue-outbid = No matter. Plenty more fish in the pond.
remark-blue-delivered = Signed, stamped and in time for tea.
remark-blue-unlucky = Ah well. A good moment for a sandwich.
remark-blue-lucky = Well, I never. That’s going in the logbook.
remark-blue-won = Me? And I wasn’t even hurrying.
remark-blue-lost = You earned it. I had a lovely view.

rival-yellow-about = Drives a nippy Avia. Bids sensibly and sings all the way.
remark-yellow-bought = Now that’s music to my ears!
remark-yellow-outbid = That note is too high for me.
remark-yellow-delivered = Delivered, with one verse to spare!
remark-yellow-unlucky = I feel a sad song coming on.
remark-yellow-lucky = Turn it up, they’re playing my song!
remark-yellow-won = Top of the charts! All together now!
remark-yellow-lost = Bravo! How about an encore?

rival-black-about = Drives a gleaming Volvo. Bids high, and likes to be seen doing it.
remark-black-bought = I’ll take it. It goes with my sunglasses.
remark-black-outbid = I was only waving, actually.
remark-black-delivered = Delivered, and not a hair out of place.
remark-black-unlucky = Nobody saw that. Agreed?
remark-black-lucky = Luck? I call it style.
remark-black-won = Autographs at the cab door, one at a time.
remark-black-lost = Sunglasses off to you. Well played.

rival-white-about = Drives an IFA that she mends herself. Only buys bargains.
remark-white-bought = I’ve done the sums. Three times.
remark-white-outbid = My calculator says no.
remark-white-delivered = On time, with half a cup of diesel left.
remark-white-unlucky = A bit of wire will sort that out.
remark-white-lucky = For once, a rounding error that I like.
remark-white-won = Exactly as calculated. Hooray!
remark-white-lost = I’ve checked it twice: you were brilliant.
