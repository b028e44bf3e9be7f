# Scid's correspondence window without a display: `tkscid scid.tcl URL USER PASSWORD FOLDER`.
# Its client, its merging of games and its Send button are read from the installed Scid; none of them is in this file.
# Each line of input is one of the commands at the end, and each answer ends with a line that holds a full stop.

package require tdom
package require http
lassign $argv url user password folder
foreach channel {stdin stdout} { fconfigure $channel -encoding utf-8 -buffering line }

proc slurp {path} { set f [open $path]; set text [read $f]; close $f; return $text }
set source [split [slurp /usr/share/scid/tcl/tools/correspondence.tcl] \n]

# The first whole command of Scid's source that starts so.
proc excerpt {start} {
  set command ""
  foreach line [lrange $::source [lsearch -regexp $::source $start] end] {
    append command $line \n
    if {[info complete $command]} { return $command }
  }
}

# Stand-ins for the window.
set scidVersion [sc_info version]
set scidVersionDate ""
set clipbase_db [sc_info clipbase]
foreach name {busyCursor unbusyCursor tr .ccWindow.bottom.id} { proc $name {args} {} }
array set tr {Yes "" No ""}
proc tk {args} { return x11 }
proc tk_messageBox {args} { puts "dialog [string map {\n { }} [dict get $args -message]]" }
proc scidConfigFile {name} { file join $::folder $name }
namespace eval splash { proc add {args} {} }
namespace eval notify { proc DatabaseChanged {} {} }
namespace eval game { proc Clear {} { sc_game new } }
namespace eval CorrespondenceChess {
  variable Outbox $::folder xfccrcfile $::folder/servers.xml XfccInternal 1 XfccConfirm 0 num 1
  variable CorrSlot [sc_base create MEMORY games]
  proc updateConsole {line} { puts "console [regsub {^info:? } $line {}]" }
  proc CheckForCorrDB {} {}
  proc CheckMode {} { return XFCC }
  eval [excerpt {proc SearchGame }]
  eval [excerpt {proc SendMove \{resign}]
}
eval [excerpt {^namespace eval Xfcc}]

set servers [dom createDocument xfcc]
set fields [lmap {tag text} [list name club uri $url user $user pass $password rating Elo] {
  list $tag {} [list [list #text $text]]
}]
[$servers documentElement] appendFromList [list server {} $fields]
set f [open $CorrespondenceChess::xfccrcfile w]
puts $f [$servers asXML -indent none]
close $f

# Retrieves all games, and opens Scid's own copy of one, with the new moves merged in.
proc retrieve {{id ""}} {
  ::Xfcc::ReadConfig $::CorrespondenceChess::xfccrcfile
  ::Xfcc::ProcessAll $::folder
  foreach game $::Xfcc::xfccstate { puts "state $game" }
  if {$id eq ""} return
  sc_base switch $::clipbase_db
  sc_game new
  puts "import [sc_game import [slurp $::folder/club-$id.pgn]]"
  set tags [lmap tag {Event Site White Black} { sc_game tags get $tag }]
  set result [sc_game tags get Result]
  # Whatever the server, Scid 4.7.4 ends each merge with this error: it goes on to add a move past the last.
  # The board is then as its user finds it, and the test compares that with the server's.
  try { ::CorrespondenceChess::SearchGame {*}$tags club-$id $result 0 } trap 302 {} {}
  sc_move end
  puts "fen [sc_pos fen]\nresult $result\ncomment [sc_pos getComment]"
}

# Makes a move on the board, if one is given, and presses a button: send, resign, claim, offer or accept.
proc press {button {move ""} {comment ""}} {
  if {$move ne ""} { sc_move addSan $move }
  if {$comment ne ""} { sc_pos setComment "[sc_pos getComment] $comment" }
  ::CorrespondenceChess::SendMove {*}[lmap flag {resign claim offer accept} { expr {$button eq $flag} }]
}

while {[gets stdin line] >= 0} {
  if {[catch $line]} { puts "error [string map {\n { }} $errorInfo]" }
  puts .
}
exit
