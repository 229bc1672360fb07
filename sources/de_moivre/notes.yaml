- id: de_moivre/limit_thrice
  note: The root is 2.67406. He gives it as an approximation, here and in the table.
- id: de_moivre/limit_four_times
  note: >-
    The root is 3.67206. He gives it as an approximation, and it is right to three places. The table has
    the same digits, so the OCR is unlikely to be at fault.
- id: de_moivre/limits/row=quadruplici,column=lower
  note: It repeats the figure in the text of Problem VII.
- id: de_moivre/limits/row=quintuplici,column=lower
  note: It repeats the figure in the text of Problem VII.
- id: de_moivre/limits/row=sextuplici,column=lower
  note: >-
    The root is 4.67091, so a 9 may have been set or read for a 0. It is no nearer to the limit for six
    successes, 5.670, beside whose label the OCR puts it.
- id: de_moivre/ruin_chances
  note: >-
    The exchange runs on into the ratio of 9^12 to 5^12. The figures that end the solution, which are
    Huygens's, stand in the right order.
- id: de_moivre/counters_total
  note: >-
    Problem IX, which this one varies, has 11, and 27 is the number of ways to throw 11. The solution
    is in letters, and is not affected.
- id: de_moivre/white_multiplier
  note: The terms and sums that follow are worked with 495.
- id: de_moivre/white_1
  note: The sum of 231 is worked with 165.
- id: de_moivre/white_7
  note: >-
    The sum for A, in the next line, has 10. The paper's errata correct this line but not this term, so
    it is probably the OCR's.
- id: de_moivre/white_1_again
  note: The sum itself is right.
- id: de_moivre/four_white_product
  note: The result, 56, is right. The OCR has probably read an 8 as a 3.
- id: de_moivre/pool_factor
  note: The paper's own errata read p/2. The OCR gives the misprint as p/1 here and as p/q there.
- id: de_moivre/pool_third_fine
  note: The term is 3 + 8p in the lines above, and the sum is worked with 8. Probably a slip of the OCR.
- id: de_moivre/pool_gain_c
  note: >-
    The same sentence gives his loss rightly. The OCR has probably taken the minus sign for a dash or
    a rule.
- id: de_moivre/log_sixth_root
  note: >-
    The OCR drops the index of the root, which the demonstration calls the sixth. That root is 0.8908987,
    and 0.8909 in its place gives 0.96217525. The numbers of throws are not affected.
- id: de_moivre/five_counters_factor/a=2,b=1,mine=5,theirs=5,games=10
  note: The product, 3800, is worked with 19. Probably a slip of the OCR.
- id: de_moivre/square_completed
  note: The paper's own errata read 12aabb.
- id: de_moivre/skill_three_to_one
  note: >-
    The root is 13.40874, and his own quadratic gives 13.4084. He calls it an approximation. It is printed
    four times alike, so the OCR is unlikely to be at fault.
- id: de_moivre/root_even_in_six
  note: >-
    His cubic is right, and its root is -2.97858. The ratio of skill follows from the printed root, so
    the slip is in the working, and not in the printing or the OCR.
- id: de_moivre/skill_even_in_six
  note: At this ratio the chance that play ends within six games is 0.497.
- id: de_moivre/unequal_purses
  note: >-
    Problem XXVI quotes this result without the last term. The OCR may have taken it from the line above,
    where the rejected terms are not marked.
- id: de_moivre/leads_added
  note: The remainder is worked with 22. The OCR may have copied the line below, which is (a + b)^7.
