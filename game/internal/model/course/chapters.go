package course

import (
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Chapters is the course, in order. After changing anything here but words, delete its lines from chosen.txt and run go generate.
var Chapters = []*Chapter{
	{
		ID: "rules", Name: "The rules", Blurb: "Every digit once in each row and column",
		Techniques: []hint.Technique{hint.Singleton},
		Lessons: [4]Lesson{
			{hint.Singleton, 4, 1, "One of each", "Fill the board so that each row and each column holds the digits 1 to 4, once each. Rows have letters and columns have numbers, so B3 is the third cell of row B. A cell with just one digit left is called a singleton."},
			{hint.Singleton, 4, 1, "What is missing?", "Look for a row or a column that is nearly full. Which digit does it still lack?"},
			{hint.Singleton, 4, 1, "Look both ways", "A cell cannot repeat a digit from its row, or from its column. Find a cell where the two together leave just one digit."},
			{hint.Singleton, 5, 1, "A larger board", "A 5×5 board takes the digits 1 to 5. Pick a cell, and count through them: which one is in neither its row nor its column?"},
		},
		Goals: [2]Goal{{hint.Singleton, 4}, {hint.Singleton, 5}},
	},
	{
		ID: "signs", Name: "Reading the signs", Blurb: "Smaller, larger, and what that rules out",
		Techniques: []hint.Technique{hint.ForcedExtreme, hint.ExcludedExtreme, hint.SignBounds},
		Lessons: [4]Lesson{
			{hint.ForcedExtreme, 4, 1, "A sign points at the smaller", "A sign between two cells points at the smaller digit, as in 1\u00a0<\u00a02. It works up and down too. A cell smaller than 2 must be 1, and here one larger than 3 must be 4. Hints call that a forced minimum or maximum."},
			{hint.ForcedExtreme, 4, 1, "Only one digit fits", "A sign points at the smaller digit. Only 1 is smaller than 2, and on this board only 4 is larger than 3. Look for a sign beside a 2 or a 3."},
			{hint.ExcludedExtreme, 4, 2, "Two empty cells", "The larger cell at a sign is never 1, and the smaller is never 4: an excluded minimum or maximum. Find a cell with two digits left, where a sign rules one out."},
			{hint.SignBounds, 5, 2, "A digit sets a limit", "A cell smaller than 3 is 1 or 2, and one larger than 3 is 4 or 5. Such limits are called sign bounds. Find a sign beside a digit, and let the row and column do the rest."},
		},
		Goals: [2]Goal{{hint.ExcludedExtreme, 4}, {hint.SignBounds, 5}},
	},
	{
		ID: "chains", Name: "Chains of signs", Blurb: "Count along signs that lead the same way",
		Techniques: []hint.Technique{hint.ChainOfSigns},
		Lessons: [4]Lesson{
			{hint.ChainOfSigns, 4, 2, "Signs make stairs", "In a chain of signs that all lead the same way, the digits rise like stairs. Take three cells in such a chain. The smallest is at least 1, the next at least 2, and the largest at least 3. You can count down from the top too."},
			{hint.ChainOfSigns, 4, 2, "Count the stairs", "Follow two signs that lead the same way. The largest of the three cells is 3 or 4, and the smallest is 1 or 2. Does a row or a column rule one of those out?"},
			{hint.ChainOfSigns, 5, 2, "Chains turn corners", "A chain may turn a corner, as long as each cell is larger than the last. Count the stairs to see how high or low its ends can be."},
			{hint.ChainOfSigns, 5, 2, "Both ends count", "The longer the chain, the less room its ends have. Count from one end to the other, and then check that cell’s row and column."},
		},
		Goals: [2]Goal{{hint.ChainOfSigns, 4}, {hint.ChainOfSigns, 5}},
	},
	{
		ID: "only-place", Name: "The only place", Blurb: "Ask where a digit can go",
		Techniques: []hint.Technique{hint.OnlyPlace},
		Lessons: [4]Lesson{
			{hint.OnlyPlace, 4, 1, "Turn the question round", "So far you have asked which digit fits a cell. Now pick a digit, and ask where it fits. Every row and column needs it, so if there is only one cell that can take it, that is its only place."},
			{hint.OnlyPlace, 4, 1, "Place the last one", "Pick a digit that is on the board a few times already. Find a row that lacks it. Which cell of that row does not have the digit in its column?"},
			{hint.OnlyPlace, 5, 1, "Follow one digit", "Take the most common digit, and visit each row that lacks it. A filled cell cannot take it, nor can a cell with that digit in its column."},
			{hint.OnlyPlace, 5, 2, "Signs block places too", "The larger side of a sign is never 1, and the smaller is never 5. Find a row or a column where that leaves just one place for a 1 or a 5."},
		},
		Goals: [2]Goal{{hint.OnlyPlace, 4}, {hint.OnlyPlace, 5}},
	},
	{
		ID: "forks", Name: "Marks and forks", Blurb: "One cell against both its neighbours",
		Techniques: []hint.Technique{hint.Fork},
		Lessons: [4]Lesson{
			{hint.Fork, 4, 0, "Marks, and a fork", "The small marks are the digits that a cell may still hold. Harder puzzles give way as you cross them off. A fork is a cell that is smaller, or larger, than both its neighbours in a line."},
			{hint.Fork, 4, 0, "Leave room for two", "Find a cell between two signs that both point at it, or both away. Its neighbours differ, so it must leave room for two of their digits."},
			{hint.Fork, 5, 0, "Read the neighbours", "Try the highest mark of a cell that is smaller than both neighbours, or the lowest of one that is larger. Could they still be two different digits?"},
			{hint.Fork, 5, 0, "Across or down", "A fork can lie in a row or in a column. Its two outer cells need two different digits beyond the middle one."},
		},
		Goals: [2]Goal{{hint.Fork, 4}, {hint.Fork, 5}},
	},
	{
		ID: "pairs", Name: "Pairs", Blurb: "Two cells that share two digits",
		Techniques: []hint.Technique{hint.NakedPair, hint.HiddenPair},
		Lessons: [4]Lesson{
			{hint.NakedPair, 5, 0, "Two cells, two digits", "Two cells of one line may have the same two marks, and no others. You cannot tell which is which yet. But they use up both digits, so the rest of the line loses them. This is a naked pair."},
			{hint.NakedPair, 4, 0, "A naked pair", "Find two cells of a row or a column with the same two marks. No other cell of that line can have either."},
			{hint.NakedPair, 5, 0, "Another naked pair", "Look at the cells with just two marks. When two alike share a line, cross their digits off the rest of it."},
			{hint.HiddenPair, 5, 0, "A hidden pair", "Now find two digits that fit only the same two cells of a line. They must fill those cells, so every other mark there can go."},
		},
		Goals: [2]Goal{{hint.HiddenPair, 5}, {hint.NakedPair, 5}},
	},
	{
		ID: "triples", Name: "Triples and quads", Blurb: "The same idea, with more cells",
		Techniques: []hint.Technique{hint.NakedTriple, hint.HiddenTriple, hint.NakedQuad, hint.HiddenQuad},
		Lessons: [4]Lesson{
			{hint.NakedTriple, 6, 0, "Three cells, three digits", "What works for two works for three. If three cells of a line have only three digits between them, they use those up. This is a naked triple. A cell need not have all three."},
			{hint.NakedTriple, 6, 0, "A naked triple", "Find three cells of a line with only three digits between them. No other cell of that line can have any of the three."},
			{hint.NakedTriple, 6, 0, "Start with the short ones", "Take the emptiest lines, and in each the cells with the fewest marks. Do three of them share just three digits?"},
			{hint.HiddenTriple, 7, 0, "A hidden triple", "Find three digits that fit only three cells of a line. They must fill those cells, so every other mark there can go."},
		},
		Goals: [2]Goal{{hint.HiddenTriple, 7}, {hint.NakedTriple, 6}},
	},
	{
		ID: "fish", Name: "Fish", Blurb: "One digit across several lines",
		Techniques: []hint.Technique{hint.XWing, hint.Swordfish, hint.Jellyfish},
		Lessons: [4]Lesson{
			{hint.XWing, 5, 0, "The X-wing", "Watch one digit. If two lines can have it only at the corners of one rectangle, it takes two opposite corners. Either way, the two crossing lines have theirs, and need no other."},
			{hint.XWing, 5, 0, "Find the rectangle", "Find a digit that fits only the same two columns in two rows, or the other way round. The rest of those crossing lines cannot have it."},
			{hint.XWing, 6, 0, "One digit at a time", "Go through the digits in turn, and note each line with two places for one. Two such lines that match are an X-wing."},
			{hint.Swordfish, 6, 0, "A swordfish", "Now find three lines whose places for a digit all lie in three crossing lines. The rest of the crossing lines cannot have it."},
		},
		Goals: [2]Goal{{hint.Swordfish, 6}, {hint.XWing, 5}},
	},
	{
		ID: "squeezes", Name: "Squeezes", Blurb: "A sign that would empty a cell",
		Techniques: []hint.Technique{hint.Squeeze, hint.PointingSigns},
		Lessons: [4]Lesson{
			{hint.Squeeze, 5, 0, "Two digits at once", "A digit on one side of a sign may force the digit on the other. If a third cell of that line has just those two marks, it would have nothing left. So the first digit goes. This is a squeeze."},
			{hint.Squeeze, 4, 0, "A squeeze", "Find a sign in line with a cell of two marks. If one of those digits on one side of the sign forces the other beside it, the first goes."},
			{hint.Squeeze, 5, 0, "Start from two marks", "Pick a cell with just two marks, and look along its row and column for a sign. Could that sign’s two cells take both its digits?"},
			{hint.Squeeze, 5, 0, "Try the extreme", "Try the highest mark on the smaller side of a sign, or the lowest on the larger. Do the two digits that result leave a cell of their line empty?"},
		},
		Goals: [2]Goal{{hint.Squeeze, 4}, {hint.Squeeze, 5}},
	},
	{
		ID: "wings", Name: "Wings", Blurb: "Two cases with the same result",
		Techniques: []hint.Technique{hint.XYWing, hint.WWing, hint.TightSign},
		Lessons: [4]Lesson{
			{hint.XYWing, 5, 0, "Either way", "A cell with two marks gives you two cases. Follow each for one step. If both put the same digit in line with some cell, that cell loses it. This is an XY-wing."},
			{hint.XYWing, 5, 0, "An XY-wing", "Find a cell such as 1 or 2, in line with a 1 or 3 and with a 2 or 3. One of those wings is 3, so a cell in line with both is not."},
			{hint.XYWing, 5, 0, "Find the hinge", "Look only at cells with two marks. Three of them share three digits, and make three corners of a rectangle. The fourth corner loses a mark."},
			{hint.XYWing, 6, 0, "A larger board", "From each cell with two marks, look along its row for one of its digits, and along its column for the other. Do those two cells share a third?"},
		},
		Goals: [2]Goal{{hint.XYWing, 4}, {hint.XYWing, 5}},
	},
	{
		ID: "suppose", Name: "Just suppose", Blurb: "Try a digit, and see what breaks",
		Techniques: []hint.Technique{hint.LineCases, hint.ForcingChain, hint.Refutation},
		Lessons: [4]Lesson{
			{hint.ForcingChain, 5, 0, "Falling dominoes", "When no pattern shows, try a digit in your head. It forces a second cell, and that a third. If a rule breaks, the digit you tried is wrong. Such a forcing chain is proof, not a guess."},
			{hint.LineCases, 5, 0, "List the cases", "A line with signs in it can be filled in only a few ways. Write out these line cases. A mark that none of them uses can go."},
			{hint.ForcingChain, 5, 0, "Push one over", "Suppose one mark of a cell that has two, and follow what it forces. If some cell is left with nothing, cross that mark off."},
			{hint.ForcingChain, 5, 0, "Choose where to start", "Start beside a sign, or among cells with two marks, where one digit forces the most. If nothing breaks, try another."},
		},
		Goals: [2]Goal{{hint.LineCases, 5}, {hint.ForcingChain, 5}},
	},
	{
		ID: "sudoku", Name: "Sudoku’s boxes", Blurb: "What changes with boxes and no signs", Kind: puzzle.Sudoku,
		Techniques: []hint.Technique{
			hint.LockedCandidates, hint.Skyscraper, hint.TwoStringKite, hint.XYZWing, hint.FinnedXWing, hint.FinnedSwordfish, hint.FinnedJellyfish,
		},
		Lessons: [4]Lesson{
			{hint.LockedCandidates, 9, 0, "Where a box meets a line", "A Sudoku has no signs, but each 3×3 box holds every digit once. If a box can have a digit only in one line, the rest of that line loses it. It works the other way round too. Such digits are called locked candidates."},
			{hint.LockedCandidates, 9, 0, "Locked in", "Find a box whose places for a digit all lie in one line, or a line whose places all lie in one box. The rest of the other loses that digit."},
			{hint.LockedCandidates, 9, 0, "Both ways round", "A box can lock a digit into a line, and a line can lock one into a box. Go through the digits in turn."},
			{hint.Skyscraper, 9, 0, "A skyscraper", "Find two lines with two places each for a digit, where one pair lines up. One of the other two has it, so a cell that sees both does not."},
		},
		Goals: [2]Goal{{hint.Skyscraper, 9}, {hint.LockedCandidates, 9}},
	},
	{
		ID: "adjacent", Name: "Adjacent’s bars", Blurb: "Neighbours that differ by one", Kind: puzzle.Adjacent,
		Techniques: []hint.Technique{hint.BesideDigit, hint.NoPartner},
		Lessons: [4]Lesson{
			{hint.BesideDigit, 4, 2, "Beside a digit", "Adjacent has bars in place of signs. Two neighbours differ by one if a bar is between them, and never otherwise. So beside a digit, a bar leaves two choices at most, and no bar rules out the same two."},
			{hint.BesideDigit, 4, 2, "Bar or no bar", "Look at the empty cells beside a digit. Across a bar, the next digit is one more or one less. With no bar, it is neither."},
			{hint.NoPartner, 4, 0, "No partner", "A mark needs a partner in each neighbour: across a bar, a mark that differs from it by one. With no bar, one that differs by more. Cross off a mark that has no partner."},
			{hint.NoPartner, 5, 0, "Ask each neighbour", "Start beside a cell with few marks. Which mark next to it would leave that cell nothing that fits?"},
		},
		Goals: [2]Goal{{hint.BesideDigit, 4}, {hint.NoPartner, 5}},
	},
}
