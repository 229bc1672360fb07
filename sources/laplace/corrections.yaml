- id: testimony_corrected
  locator: The transcribers' note, on p. 110
  corrects: testimony
  reads: 9/10
- id: veracity_corrected
  locator: The transcribers' note, on p. 110
  corrects: veracity
  reads: 9/10
