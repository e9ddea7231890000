- id: task-1
  date: 2026-12-25
  level: easy
  description: |
    Show the current week, by the user's local date. In main, add #week with seven .day elements, Monday to Sunday, side by side and equally wide. Each has its date in the attribute data-date ('2026-03-02') and holds a .day-name that reads like 'Mon 2'. Today's .day also has the class 'today'.
    In the header, add #range, which names the first and the last day shown, like '2 Mar 2026 to 8 Mar 2026'. Weekdays and months are the first three letters of their English names.

- id: task-2
  date: 2026-12-25
  level: easy
  description: |
    Add three buttons to the header: #prev shows the week before the one shown, #next the week after, and #today the current week. The days and #range follow. In a week that does not hold today, no .day has the class 'today'.

- id: task-3
  date: 2026-12-25
  level: easy
  description: |
    Show events. The localStorage key 'planner.events' holds a JSON array of objects like {"id": "a1", "title": "Dentist", "date": "2026-03-03", "start": "09:00", "end": "10:30"}. If the key is missing, or holds anything but a JSON array, there are no events.
    Give each .day a .slots element that stands for 00:00 to 24:00: exactly 960px high, so 40px an hour. Each event of that day is an .event inside it, with its id in data-id. Its top edge is at its start and its bottom edge at its end, however short it is (15 minutes are 10px), and it is as wide as .slots, less at most 6px on each side. It holds an .event-title, and an .event-time that reads like '09:00-10:30'.

- id: task-4
  date: 2026-12-25
  level: easy
  description: |
    Add a button #new to the header. It opens a modal dialog element, #editor, with the inputs #title (text), #date (type date), #start and #end (type time), and the buttons #save and #cancel.
    Each time it opens, #title is empty and has the focus, #start is 09:00 and #end is 10:00, and #date is today if the week shown holds today, or else that week's Monday.
    #save, or Enter in #title, adds the event to 'planner.events', with a new id from crypto.randomUUID() and without the spaces around its title. The dialog closes, and the calendar shows the week that holds the new event. #cancel and Escape close the dialog and add nothing.

- id: task-5
  date: 2026-12-25
  level: easy
  description: |
    Check the editor's fields on saving. If something is wrong, store nothing, leave the dialog open with what was typed, and show the first message that applies in #error, inside the dialog (the browser's own validation must not get in first):
    1. 'Enter a title', if the title is empty or only spaces.
    2. 'Enter a date', if #date is empty.
    3. 'Enter both times', if #start or #end is empty.
    4. 'The end must be after the start', if it is not.
    Any minute is a valid time. When the editor opens, #error shows nothing.

- id: task-6
  date: 2026-12-25
  level: moderate
  description: |
    Clicking an .event opens the editor with that event's values. Saving, with the same checks, changes that event: it keeps its id, and any stored properties that the planner does not know. If #date was changed, the calendar goes to the week of the new date; otherwise it stays where it is. Cancelling changes nothing.
    Add a button #delete to the editor, visible only for an existing event. It removes the event and closes the dialog. After editing, #new must still make a separate event.

- id: task-7
  date: 2026-12-25
  level: moderate
  description: |
    Put overlapping events side by side. Two events of a day overlap if each starts before the other ends, so one that starts just as another ends does not overlap it. Events that are linked by overlaps, directly or through others, form a group.
    Go through a group by start time, taking the longer event first when two start together, and put each in the leftmost column where it overlaps nothing. If the group needs n columns, each is 1/n of the width of .slots, and every event of the group fills exactly its one column, less at most 6px on each side. The layout is worked out again after every change.

- id: task-8
  date: 2026-12-25
  level: moderate
  description: |
    Mark the current time with a line, #now: 2px high, inside today's .slots, with its top edge at the current minute. It is not shown in other weeks. It lies over the events, but clicks go through it.
    While the page stays open, the line is never more than a minute out of date. After midnight, the line and the class 'today' move to the new day. These updates must not disturb an open editor.

- id: task-9
  date: 2026-12-25
  level: moderate
  description: |
    Add categories. The editor gets a select #category with the values 'work' (the default for every new event), 'home' and 'health', stored as the event's "category". A stored event with none, or with an unknown one, counts as 'work'. The background-color of an .event is #dbeafe for work, #dcfce7 for home and #fee2e2 for health.
    Add the checkboxes #show-work, #show-home and #show-health to the header, all checked at first. The events of an unchecked category stay stored, but are not shown and take no room in the side-by-side layout. The checkboxes keep their state over a reload (use another localStorage key). Saving an event in an unchecked category checks that category again.

- id: task-10
  date: 2026-12-25
  level: moderate
  description: |
    Add all-day events, which may last several days. They are stored with "allDay": true, "date" as the first day and "lastDate" as the last day (included), and need no "start" or "end".
    The editor gets a checkbox #all-day, unchecked for a new event. While it is checked, #start and #end are hidden and not validated, and a date input #last-date is shown instead. That is empty for a new event, and empty means the same day as #date, which is then stored as "lastDate". If it is before #date, #error says 'The last day must not be before the first'. Unchecking #all-day on a stored all-day event offers 09:00 to 10:00, and saving makes it a timed event.
    An all-day event is not an .event. Each .day that it covers shows a .banner above its .slots, with the id in data-id, the title as its text and the category's colour. Banners obey the category checkboxes, and a click on any of them edits the whole event. The seven .slots must still begin at the same height, however many banners each day has.

- id: task-11
  date: 2026-12-25
  level: moderate
  description: |
    Keep the week in the address. Whenever the calendar goes to another week, by a button or by saving an event, the hash becomes '#/week/' and that week's Monday, like '#/week/2026-03-09', as one new history entry. Staying in the same week adds no entry. Back, Forward and a reload show the right week.
    Opening the page with such a hash, or changing the hash by hand, shows the week that holds the date, which may be any weekday. With no hash, any other hash or a date that does not exist (such as 2026-06-31), the current week is shown.

- id: task-12
  date: 2026-12-25
  level: challenging
  description: |
    Let users move an .event by dragging it with the mouse (use pointer or mouse events, not HTML drag and drop). On release, its date becomes that of the .day under the pointer, and its start and end shift by the vertical distance dragged, rounded to the nearest 15 minutes. So an event at 09:10 dragged down 40px starts at 10:10, wherever it was grabbed. It keeps its length: if it would start before 00:00 it starts at 00:00, and if it would end after 23:45 it ends at 23:45.
    Nothing is stored before the release. Escape during the drag cancels it, and the event is back in its place. A drag never opens the editor, even if it was cancelled or ends where it began. A press during which the pointer never gets more than 4px away is still a click.

- id: task-13
  date: 2026-12-25
  level: challenging
  description: |
    Add two more drags. As with moving, Escape cancels them, and they begin only once the pointer is more than 4px from where it was pressed.
    1. Each .event has a handle, .resize, which covers its bottom 5px. Dragging it shifts only the end, by the vertical distance rounded to the nearest 15 minutes, to no earlier than 15 minutes after the start and no later than 23:45. The date stays, whichever day the pointer is over, and the editor does not open.
    2. Dragging on an empty part of .slots, down or up, opens the editor for a new event on the day where the drag began. #start is the earlier of the times pressed and released, rounded down to a quarter of an hour, and #end is the later one, rounded up (23:45 at the latest). Nothing is stored until it is saved. A plain click on an empty part does nothing.

- id: task-14
  date: 2026-12-25
  level: challenging
  description: |
    Add undo and redo: the buttons #undo and #redo in the header, each disabled when it has nothing to do, and the keys Ctrl+Z and Ctrl+Shift+Z. The keys do nothing to the calendar while the editor is open or a text input has the focus.
    Adding, editing, deleting, moving and resizing are one step each, and at least 50 steps are kept. Undo and redo update 'planner.events' too, and never change the week shown or the category checkboxes. A new step discards what could be redone. These are not steps, and leave redo possible: going to another week, a category checkbox, a drag that changes nothing, and saving an existing event with no field changed. The history is empty after a reload.

- id: task-15
  date: 2026-12-25
  level: challenging
  description: |
    Add repeating events. The editor gets a select #repeat with the values 'none' (the default), 'daily', 'weekly' and 'monthly', and a date input #until, visible only when the event repeats. A series is stored once, as an event with "repeat" and, unless #until is empty, "until". A stored event without "repeat" does not repeat.
    The first occurrence is on "date", and "until" is the last day on which one may begin; without it, the series never ends. A monthly series keeps its day of the month, and leaves out the months that have no such day. Each occurrence of an all-day series lasts as many days as the first. Occurrences are shown and laid out like other events, with the series' id in data-id. If #until is before #date, #error says 'The repeat must not end before it starts'.
    Clicking any occurrence opens the series as it is stored, with its first date in #date, and saving or deleting applies to the whole series. Dragging occurrences is left for later.

- id: task-16
  date: 2026-12-25
  level: challenging
  description: |
    Let users change a part of a series. A series may have "skip", an array of the dates on which an occurrence would begin but is left out. Editing the whole series keeps it.
    The editor gets a select #scope, visible only when a stored series was opened, with the values 'all' (chosen each time it opens, and working as before), 'one' and 'following'. Choosing 'one' or 'following' puts the first day of the clicked occurrence in #date (and, for an all-day series, its last day in #last-date); choosing 'all' puts the series' own back. Other fields stay as typed.
    - 'one': #delete adds the occurrence's date to "skip". #save does that too, and adds the editor's values as a new event that does not repeat, whatever #repeat says.
    - 'following': #delete sets the series' "until" to the day before the occurrence, or removes the series if the occurrence is on its "date". #save does that too, and adds the editor's values as a new series, in which the dates skipped from that occurrence on stay skipped.
    Moving or resizing an occurrence by dragging works like saving with 'one'. New events get new ids. Each of these actions is a single undo step.

- id: task-17
  date: 2026-12-25
  level: challenging
  description: |
    Add a month view, #month, which is shown instead of #week. The button #view-month goes to the month that holds the Thursday of the week shown. The button #view-week goes back: to the current week from the current month, and otherwise to the week of the month's 1st. The month's hash is like '#/month/2026-03', and works with history and reloading as the week's does; a month that does not exist shows the current week. In this view #range reads like 'March 2026', #prev and #next step by a month, and #today goes to the current month.
    #month has a .cell with data-date for each day of the whole weeks that the month touches, and no more, in seven columns. Days of other months also have the class 'outside'. A cell lists its events as .chip elements whose text is the title: all-day ones first, then the rest by start time, with ties in order of title. Repeats, skipped dates, events of several days and the category checkboxes all apply. A cell shows at most three chips; if there are more events, a .more that reads like '+2 more' goes to that day's week when clicked.
    Clicking a chip opens the editor for that occurrence, as in the week view. Saving, deleting and undoing stay in the month view.

- id: task-18
  date: 2026-12-25
  level: challenging
  description: |
    Add a text input #search to the header. While it holds more than spaces, #results lists a .result for each event whose title contains the trimmed text, taken literally and ignoring case. Events of unchecked categories are left out, and a series is listed once. If nothing matches, #results says 'No events found'. The list follows every change of the events and the checkboxes, and must not cover the header's controls.
    A .result holds a .result-title, in which each match is wrapped in a mark element, and a .result-date, like '4 Mar 2026'. That is the day on which the event's first occurrence from today on begins, or its last occurrence if all began before today. Skipped occurrences do not count. Results dated today or later come first, soonest first, and then the others, latest first.
    After each change of the text, the first result has the class 'active'. ArrowDown and ArrowUp in #search move that class, wrapping round at the ends. Enter, or a click on a result, shows the week view of that result's date and empties #search. Escape only empties it.

- id: task-19
  date: 2026-12-25
  level: challenging
  description: |
    Add a button #export to the header that downloads all stored events, hidden categories too, as the UTF-8 iCalendar file 'planner.ics'. It begins with the line BEGIN:VCALENDAR, has the line VERSION:2.0, and ends with END:VCALENDAR. Each stored event is one block from BEGIN:VEVENT to END:VEVENT with these lines, in any order (others, such as DTSTAMP, are allowed):
    - 'UID:' and the id; 'CATEGORIES:' and the category, like 'CATEGORIES:work'; 'SUMMARY:' and the title, with a backslash put before each backslash, comma and semicolon.
    - For a timed event, local times like 'DTSTART:20260302T090000' and 'DTEND:20260302T103000'. For an all-day event, 'DTSTART;VALUE=DATE:20260302', and DTEND in the same form with the day after its last day.
    - Only for a series, 'RRULE:FREQ=DAILY', WEEKLY or MONTHLY. If it has an end, add ';UNTIL=20260331T235959', or ';UNTIL=20260331' for an all-day series.
    - For each skipped date, an EXDATE line in the form of DTSTART: 'EXDATE:20260309T090000' or 'EXDATE;VALUE=DATE:20260309'.
    Every line ends with CRLF, the last one too. No line is longer than 75 bytes before its CRLF: fold a longer one by inserting CRLF and one space, which counts towards the next line, and never inside a character.

- id: task-20
  date: 2026-12-25
  level: challenging
  description: |
    Add a file input #import to the header that reads an iCalendar file. What #export writes must come back as the same events. Files of other programs must work too:
    - Lines end with CRLF or LF, and one that begins with a space or a tab continues the one before, without that character. Unknown properties are ignored, and so is all that is inside another block, such as a VALARM within the VEVENT.
    - Properties may have parameters ('SUMMARY;LANGUAGE=en:Lunch'). A time that ends in Z is UTC, and is converted to the user's time zone; any other is local, whatever its TZID. Seconds are dropped. An all-day event without DTEND lasts one day.
    - An EXDATE may list several values, with commas between them. An RRULE's parts come in any order. COUNT=n is stored as "until", the date of the nth occurrence, where those left out by EXDATE count, and months without the day do not.
    - CATEGORIES is read ignoring case, and a missing or unknown one is stored as 'work'. The UID becomes the id, and an event replaces a stored one with the same id. Without a UID it gets a new id.
    Skip an event that has no title or no DTSTART, a timed one that does not end later on the same local day, and one whose RRULE has another FREQ than DAILY, WEEKLY or MONTHLY, or any other part than UNTIL, COUNT and INTERVAL=1.
    Afterwards #import-status reads like 'Imported 2, skipped 1'. The whole import is one undo step, and the view stays where it is. A file without a BEGIN:VCALENDAR line changes nothing, and #import-status says 'Not a calendar file'.
