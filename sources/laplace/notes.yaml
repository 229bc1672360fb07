- id: laplace/days_of_history
  note: >-
    The odds in the same sentence are 1826214 to one, which by Laplace's rule need 1826213 days. That
    is 5000 Gregorian years, with the half day counted whole.
- id: laplace/favourable_draws
  note: A slip of one letter, made twice. The reduced fraction in the next sentence is right.
- id: laplace/pair/population=90,marked=2,drawn=5,hits=2
  note: >-
    The numerator should be the 10 of the sentence before. The fair prize that follows, 400½ stakes, is
    right.
- id: laplace/duration_loss/a=1,b=1,mine=100,theirs=0,games=100
  note: >-
    The chance of ruin within 23780 throws is 0.5167. It passes 1/2 at throw 21982, from 0.49999998 to
    0.50002. Laplace gives an approximation, but not its working.
- id: laplace/duration_gain
  note: >-
    It goes with the 23780 before it: the bet turns at 21982. With 100 counters play can end only at an
    even throw, so throw 23781 adds nothing.
- id: laplace/marriages_to_births
  note: >-
    The table above it has 46037 marriages and 215599 births, which are as 3 to 14. A digit seems to have
    been lost.
- id: laplace/testimony
  note: >-
    The transcribers' note says that this was corrected to 9/10, but the plain-text file still has it.
    The working uses 9/10.
- id: laplace/veracity
  note: >-
    The transcribers' note says that this was corrected to 9/10, but the plain-text file still has it.
    The working uses 9/10.
