family: donor-duplicates
dimension: data_extraction
questions:
  - id: donor-duplicates-phones
    title: Donors matched by phone
    kind: progressive
    chain: exam
    difficulty: easy
    locale: en
    generate: data_extraction.donor_duplicates
  - id: donor-duplicates-emails
    title: Donors matched through phones and emails
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: data_extraction.donor_duplicates
  - id: donor-duplicates-shared-number
    title: Donors without a volunteer's number
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: data_extraction.donor_duplicates
  - id: donor-duplicates-corrected
    title: Donors after the paper forms are checked
    kind: progressive
    chain: exam
    difficulty: hard
    locale: en
    generate: data_extraction.donor_duplicates
