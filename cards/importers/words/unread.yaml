# Kinds of file that no importer reads, and how to know them. `unread_kinds.py` says how the signs are weighed.
unread:
  # By their first bytes, as patterns. Of two messages, the second is for the editor.
  binary:
    '\xd0\xcf\x11\xe0': This is an old Office file, or has a password. Save it as .xlsx or .docx, with no password.
    '\{\\rtf': This is a rich text file. Save it as .docx or plain text, and import that.
    'PK\x03\x04.{26}mimetypeapplication/epub': This is an e-book. Unpack it as a zip file, and import one of its pages.
    'PK\x03\x04|PK\x05\x06':
      - This is a zip file, but not .xlsx, .ods or .docx. Save it as one of those, or unpack it.
      - This is a zip file, but not .xlsx, .ods or .docx. Save it as one of those, or unpack it and use “Import a folder…”.
    '\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh.1AY|\xfd7zXZ|.{257}ustar[\0 ]':
      This is an archive of other files. Unpack it, and import one of those.
    '\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|8BPS\0|\0\0\0\x0c(?:jP |JXL) |.{4}ftyp(?:hei|avi|mif)|\0\0\x01\0[^\0]\0':
      - This is a picture, and rulecards reads no text from pictures. Type its words into a text file, and import that.
        To put it on a card, name it as a rule's "art".
      - This is a picture, and rulecards reads no text from pictures. To put it on a card, open a rule and drop the
        picture on the page. To make cards of its words, type them under “Paste text…”.
    'ID3[\x02-\x04]|OggS\0|fLaC|RIFF.{4}(?:WAVE|AVI )|\0.{3}ftyp|\x1a\x45\xdf\xa3':
      This is sound or video. Import a file that has the rules as text.
    'SQLite format 3\0': This is a database. Export its table as CSV, and import that.
    '\x7fELF|MZ.\0|\xcf\xfa\xed\xfe|\0asm': This is a program. Import a file that has the rules as text.
    'OTTO\0|wOF[F2][\0O]|\0\x01\0\0\0': This is a font. Import a file that has the rules as text.

  # Stretches that may hold any of the signs, whatever the file is: blocks of code, a page's styles, long strings.
  quoted:
    - '^[> ]*```(?s:.*?)(?:^[> ]*```|\Z)'
    - '(?:\A|(?<=\n\n))~~~ ?\w*\n(?s:.*?)(?:^~~~$|\Z)'
    - '(?<=[\w.:]\n\n)(?:(?:    |\t).*\n+)+(?=[A-Z#]|\Z)'
    - '<(?:style|script|code|pre|syntaxhighlight)\b(?s:.*?)(?:</(?:style|script|code|pre|syntaxhighlight)>|\Z)'
    - '^[ \t]*/\*(?s:.*?)(?:\*/|\Z)'
    - '\A---\n(?s:.*?)\n---$'
    - '(?<!")"""(?!")(?s:.*?)(?:"""|\Z)'

  # In a family: `share` is how many of a hundred lines must have a sign, `signs` count for each of its kinds,
  # and `unless` clears a file. In a kind: `opening` (of the file) and `sure` (on any line) are each enough,
  # `hints` count only with one of its `endings`, and `fillers` only towards the share.
  families:
    - remedy: Save the rules as CSV or JSON, or copy their words into a text file, and import that.
      share: 60
      signs:
        - '^[ \t]*[\]})]+[\]}),; ]*$|^[ \t]*(?:end|fi|done|else:?)[,)]?$'
        - '[{(\[]$'
        - '[\w)\]"'']; *(?://.*)?$'
        - '^[ \t]*(?://|/\*|\*/|--[ \[]|#[ !])|^ +\* '
        - '^[ \t]*(?:local |var |let |const )?[A-Za-z_$][\w.$\[\]"'']*(?:: [\w\[\], ]+)? ?[-+]?= ?\S'
        - '^[ \t]*(?:await |new )?[A-Za-z_$][\w.:$]*\(.*[),;]$'
        - '^[ \t]*[{(\[]? ?(?:["''][^"''\n]*["'']|[a-z_]\w*|[0-9]+)(?:[:,]| =) ?\S.*[,})\]]$|^[ \t]+(?:\w+: )?["''].*["''],?$'
        - '^[ \t]+(?:return|if|elif|for|while|raise|break|continue|try|except|with|yield|assert|pass)\b'
      kinds:
        JavaScript:
          endings: .js .mjs .cjs .jsx .ts .tsx .gs
          opening: 'export default [{\[]|(?:/\*[^\n]*\s*)?[^\n]{0,2000}?(?:\bfunction ?[\w$]*\([\w$,]*\)\{|\)=>\{)[^\n]{200}'
          signs:
            - '^[ \t]*(?:export )?(?:const|let|var) (?:[\w$]+|[{\[].*[}\]])(?:: \S+)? ?= ?\S'
            - '\bfunction\*? ?[\w$]* ?\([^()\n]*\) ?\{|\) ?=> ?\S|\bconsole\.log\(|\bmodule\.exports\b'
            - '^import .* from ["'']|^export (?:default|class|interface|\{)|^["'']use strict["'']'
            - '^[A-Za-z_$][\w$]*(?:\.[\w$]+|\["[^"\n]*"\])+ ?(?:= ?[{\[]|\(.*(?:[{\[]|\);))$'
        Python:
          endings: .py .pyw .rpy .gd
          opening: '#!.*python'
          signs:
            - '^[ \t]*(?:async )?def \w+\(|^[ \t]*class \w+(?:\(.*\))?:$'
            - '^from [\w.]+ import \S|^import [a-z_][\w.]*(?: as \w+)?$'
            - '^[A-Za-z_]\w*(?:: [\w\[\], ]+)? = (?:[\w.]+\(|[{\[(])'
            - '^[ \t]*print\(.*\)$|^[ \t]*for \w+(?:, \w+)* in \S.*[\w)\]]:$'
        Lua:
          endings: .lua .ttslua
          signs:
            - '^[ \t]*local (?:function )?\w+(?: ?=|\()|^[ \t]*function [\w.:]+\(.*\)$'
            - '^return \{|^[ \t]*\[(?:"[^"\n]*"|[0-9]+)\] ?= ?\S|^[ \t]+(?:\{ ?)?\w+ = .*,$'
        C#, Java or C:
          endings: .cs .java .c .h .cpp .hpp .kt .swift
          signs:
            - '^(?:using|import|package) [\w.*]+;$|^namespace [\w.]+|^#\s*(?:include [<"]|define \w|ifn?def \w)'
            - '^[ \t]*(?:public|private|protected|internal|static) [\w<>\[\], ]+(?:[({=;:]|$)'
        SQL:
          endings: .sql
          sure: '^(?i:CREATE TABLE (?:IF NOT EXISTS )?\S+\s*\($|INSERT INTO \S+ ?(?:\([^()\n]*\))?\s*VALUES\s*\()'
          signs:
            - '^[ \t]*(?i:CREATE (?:TABLE|INDEX|DATABASE|VIEW)|INSERT INTO|DROP TABLE|ALTER TABLE|DELETE FROM) \S|^(?:CREATE|ALTER) [A-Z]{4}.*[a-z(;_]'
            - '^[ \t]*(?:SELECT|FROM|WHERE|VALUES|UPDATE|SET|ORDER BY|PRAGMA|BEGIN|COMMIT|(?:UN)?LOCK TABLES)\b'
            - '^[ \t]+\S+ (?i:integer|int|text|varchar)\b|^[ \t]*\(.*''.*\)[,;]$'
        a style sheet (CSS):
          endings: .css .scss .less
          hints: ['[{@]']
          opening: '(?:/\*[^\n]*?\*/\s*)?(?:[.#@:*]?[\w-][^{}\n]{0,200}\{[a-z-]+:[^{}\n]+\}\s*){3}'
          signs:
            - '^[ \t]*(?:[.#:*@]|(?:body|html|h[1-6]|p|a|div|table)\b)[^()\n=]*\s?\{(?:$| ?[a-z-]+:)'
            - '^[ \t]*[a-z-]+: ?[^;\n]+;$'
        a shell script:
          endings: .sh .bash .zsh .bat .cmd .ps1
          opening: '#! ?/\w|(?i:@echo off)'
          signs:
            - '^[ \t]*(?:echo|cd|mkdir|rm|cp|mv|cat|set|sudo|curl|git|python3?|rulecards|Write-Host) [^\n]*[^.\n]$|^export \w+='
            - '; (?:then|do)$|\$\{?\w+\}?["/]|\$\('
        program text:
          endings: .php .rb .go .rs .pl .pm .r .vb .bas .ahk .dart .scala .groovy .hs .elm .ml .fs .clj .lisp .el .scm .ex .exs .erl .jl
            .nim .zig .tcl .gml .vue .svelte .ink .twee .po .diff .patch
          hints: ['[=({"@]']
          opening: '<\?php'
          signs:
            - '^[ \t]*(?:pub )?(?:fn|func|sub) \w+ ?[({]|^package \w+$|^use [\w:]+.*;$|^require ["'']'
            - '^[ \t]*def \w+[?!]?$|^[ \t]*(?:my )?\$\w+ = |\bdo \|\w+\|$'
            - '[{(]\n[ \t]+\S.*[;,]$'

    - remedy: Save the rules as CSV or JSON, or copy their words into a text file, and import that.
      share: 70
      kinds:
        a file of settings (TOML or INI):
          endings: .toml .ini .cfg .conf .properties
          signs:
            - '^[ \t]*\[\[?[^\[\]\n]+\]\]?\n(?=(?:[#;].*\n|\n)*[ \t]*(?:[^\W\d][\w.-]*|"[^"\n]+") *=)'
            - '^[ \t]*(?:[^\W\d][\w.-]*|"[^"\n]+"\.?)++ *= ?["''\[{]'
            - '^[ \t]*[^\W\d][\w.-]*=(?!["''\[{])|^[ \t]*[a-z][\w.-]* += \w'
          fillers: ['^[ \t]*[^\W\d][\w. -]*=', '^[ \t]*[#;\[]', '^[ \t]*\]$|^[ \t]+["''{].*["''}],?$']

    - remedy: Open it in the program that made it, and export or copy the rules as CSV, HTML or plain text.
      share: 50
      unless: '(?i)\A\s*(?:<[?!][^<>]*>\s*)*<(?:html|head|body|div|section|article|main|table|h[1-6]|p|[uod]l|meta)\b'
      kinds:
        a drawing (SVG):
          opening: '(?:<[?!][^<>]*>\s*)*+<svg\b(?s:.*)</svg>\s*\Z'
          remedy: Type or copy its words into a text file, and import that.
        XML:
          endings: .xml .xsl .opml .fodt .fods .mod .gcs .plist
          opening: '<\?xml|(?:<!--[^<>]*>\s*)*+<(?!(?i:noinclude|includeonly|onlyinclude|wrap|secret|gm|spoiler|details|center|span|font|aside|header|nav|figure|title|blockquote|strong|em|[abiu])\b)([A-Za-z][\w:.-]*)[^<>]*>\s*<(?s:.*)</\1>\s*\Z'
          signs:
            - '^[ \t]*<(?!(?i:div|span|p|a|b|i|u|em|strong|br|hr|img|t[drh]|table|thead|tbody|li|[uod]l|d[td]|h[1-6]|wrap)\b)[\w:.-]+[^<>]*>$'
            - '^[ \t]*<(?!(?i:div|span|p|a|b|i|u|em|strong|t[drh]|li|d[td]|h[1-6]|wrap)\b)([\w:.-]+)[^<>]*>.*</\1>$'
          fillers: ['^[ \t]*</[\w:.-]+>$']

    - remedy: Convert it to Markdown or .docx, as Pandoc does, or copy the text from the finished page, and import that.
      share: 2
      unless: '^#{1,6} \w.*\n\n|^==+ *[^=\s][^=\n]*==+$|^\{\||\A\s*<(?i:!doctype|html)'
      kinds:
        reStructuredText:
          endings: .rst .rest
          sure: '^\.\. (?:[a-z][\w:-]+::(?: |$)|_[\w -]+:$)|:(?:ref|doc|term):`[^`\n]+`|(?<!\S)`\w[^`\n]*`_(?=[\s.,;])|^(=+(?: +=+)+)\n.+\n\1\n(?:.+\n)+\1$'
          signs:
            - '^\S.*\n~{4,}$'
            - '^\S.*\n\^{4,}$'
            - '^\S.*\n"{4,}$'
            - '^\+(?:=+\+)+$|^=+(?: +=+)+$'
            - '^(?: +:[\w -]+|:[A-Z][\w -]*): \S'
            - ':[a-z]+:`[^`\n]+`'
            - '[^\s:] ?::$'
            - '`[^`\n]+`_\b'
            - '(?<!`)``[^`\n]+``(?!`)'
          hints: ['^\S.*\n[-=*#+]{3,}$', '\*\w[^*\n]*\*']
        LaTeX:
          endings: .tex .ltx .sty .cls
          hints: ['\\[A-Za-z]{3}']
          sure: '^\\begin\{document\}'
          opening: '(?:%.*\s+)*+\\(?:documentclass|usepackage|chapter|(?:sub)*section)\*?[\[{]'
          signs:
            - '^[ \t]*\\(?:chapter|(?:sub)*section|paragraph)\*?\{'
            - '^[ \t]*\\begin\{(?!align|equation|array|cases|\w?matrix)'
            - '^[ \t]*\\item\b'
            - '\\(?:textbf|textit|emph|label|ref)\{'
            - '^[ \t]*\\(?!begin|end|text|page|column|chapter|(?:sub)*section)[A-Za-z]{4,}[\[{]'
        AsciiDoc:
          endings: .adoc .asciidoc .asc
          signs:
            - '^= \w[^=\n]*$'
            - '^={2,5} \w[^=\n]*$'
            - '^:[a-z][\w-]*:(?: |$)'
            - '^\|===$'
            - '^\[(?:NOTE|TIP|WARNING|source|cols=|options=|%header).*\]$|^(?:image|include)::\S'
        Typst:
          endings: .typ
          sure: '^#set (?:page|text|par|document)\(|^#import "@'
          signs:
            - '^#(?:set|show) [\w.]*[(:]|^#show:'
            - '^#let \w|^#import "'
            - '#[a-z][\w.-]*[(\[]'
            - '^=+ \w[^=\n]*$'
        an Org file:
          endings: .org
          opening: '(?i:#\+(?:title|author|startup|options):)'
          signs:
            - '^[ \t]*#\+\w+'
            - '^[ \t]*:(?:PROPERTIES|END):$'
            - '^[ \t]*\|-+(?:\+-+)+\|$'
            - '\[\[[^\[\]\n]+\]\[[^\[\]\n]+\]\]'
            - '\A\* \w[^*.\n]*$'
            - '^\*{2,4} \w[^*.\n]*\n+ *[^\W\d].*\.$'
          hints: ['^\*+ \w']

    - remedy: Copy the text from the post as the forum shows it, and import that.
      share: 10
      unless: '^#{1,6} \w|\A\s*<(?i:!doctype|html)|^!import-table'
      kinds:
        a forum's BBCode:
          endings: .bbcode .bb
          signs:
            - '(?i:\[(?:[biu]|h[1-4]|url|size|color|font|list|table|t[drh]|quote|center|spoiler|\*)(?:=[^\[\]\n]*)?\])'
            - '(?i:\[/(?:[biu]|h[1-4]|url|size|color|font|list|table|t[drh]|quote|center|spoiler)\])'
