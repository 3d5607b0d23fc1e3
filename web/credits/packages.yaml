# What the page of credits cannot learn from the packages themselves. Each `licence` is an SPDX identifier, whose
# standard text the page shows.

# The packages from npm. The build stops at another version: see what is compiled into it, then change `version`.
npm:
  pyodide:
    version: 314.0.8
    by: The Pyodide contributors and Mozilla
    about: It runs Python in the browser.
    licence: MPL-2.0
    # npm has the source of its Python and its loader. That of its compiled core is only here.
    whole_source: https://github.com/pyodide/pyodide/tree/314.0.8
    includes:
      - {name: CPython, by: Python Software Foundation, licence: Python-2.0.1, about: That covers its library.}
      - {name: Emscripten, by: Emscripten authors, licence: MIT}
      - {name: Node's path functions, by: "Joyent, Inc. and other Node contributors", licence: MIT}
      - {name: musl, by: Rich Felker and others, licence: MIT}
      - {name: LLVM's runtime libraries, by: The LLVM Project, licence: Apache-2.0}
      - {name: MiniLZ4, by: Pierre Curto, licence: MIT}
      - {name: hiwire, by: Hood Chatham, licence: MPL-2.0, whole_source: "https://github.com/pyodide/hiwire"}
      - {name: stackframe and error-stack-parser, by: Eric Wendelin and other contributors, licence: MIT}
      - {name: libffi, by: "Anthony Green, Red Hat, Inc. and others", licence: MIT}
      - {name: zlib, by: Jean-loup Gailly and Mark Adler, licence: Zlib}
      - {name: bzip2, by: Julian Seward, licence: bzip2-1.0.6}
      - {name: liblzma, by: The XZ Utils authors, licence: 0BSD, about: This version is in the public domain.}
      - {name: Zstandard, by: "Meta Platforms, Inc. and affiliates", licence: BSD-3-Clause}
      - {name: SQLite, by: The SQLite authors, licence: blessing}
      - name: Expat
        by: Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers
        licence: MIT
      - {name: mpdecimal, by: Stefan Krah, licence: BSD-2-Clause}
      - {name: HACL*, by: "INRIA, CMU, Microsoft Corporation and the HACL* contributors", licence: MIT}
      - {name: mimalloc, by: Microsoft Corporation and Daan Leijen, licence: MIT}
      - {name: Mersenne Twister, by: Makoto Matsumoto and Takuji Nishimura, licence: BSD-3-Clause}
      - {name: SipHash, by: Marek Majkowski, licence: MIT}
      - {name: dtoa, by: David M. Gay and Lucent Technologies, licence: dtoa}
      - {name: Unicode's character data, by: "Unicode, Inc.", licence: Unicode-3.0}
  jpeg-js:
    version: 0.4.4
    about: Its encoder saves pictures as JPEG.
    licence: BSD-3-Clause

# Python packages whose own files leave something out. One with compiled code must say what it `includes`.
python:
  charset-normalizer:
    includes:
      - {name: mypyc's runtime library, by: "Jukka Lehtosalo, Dropbox, Inc. and contributors", licence: MIT}
  cobble: {by: Michael Williamson, licence: BSD-2-Clause}
  fonticon-materialdesignicons7:
    includes:
      - {name: Material Design Icons, by: Pictogrammers, licence: Apache-2.0}
  pillow: {about: The site carries only its table of colour names.}
  pypdfium2:
    includes:
      - name: PDFium
        by: The PDFium Authors
        licence: BSD-3-Clause
        about: >-
          Its own licence, and those of the libraries in it, are among the files below. It is based in part on the work
          of the FreeType Team (freetype.org) and of the Independent JPEG Group.
  pyphen: {licence: LGPL-2.1-or-later, about: The site leaves some of its dictionaries out.}
  python-bidi:
    licence: LGPL-3.0-or-later
    about: The site leaves its Rust library out, and empties bidi/__init__.py, which would load that.
  svglib: {licence: LGPL-3.0-or-later}
  uharfbuzz:
    includes:
      - name: HarfBuzz
        by: Google, Inc., Behdad Esfahbod, Red Hat, Inc. and others
        licence: MIT-Modern-Variant
  uniseg:
    includes:
      - {name: Unicode's character data, by: "Unicode, Inc.", licence: Unicode-3.0}
