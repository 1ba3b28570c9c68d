-- Finder sends a file to an application as an Apple event, which winit does not pass on.
-- This helper receives the event instead, and starts Wuzi with the file as its argument.
on open theFiles
	-- The helper is Wuzi.app/Contents/Applications/Wuzi.app.
	set wuzi to "\"$(cd " & quoted form of POSIX path of (path to me) & "/../../.. && pwd)\""
	repeat with theFile in theFiles
		do shell script "open -n -a " & wuzi & " --args " & quoted form of POSIX path of theFile
	end repeat
end open
