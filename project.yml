title: spacy-seismic
description: Rebuilds every shipped pipeline from corpus/ and assets/, scores it and packages it.

vars:
  languages: fr en es

directories: [build, dist]

workflows:
  all: [check, convert, train, assemble, languages, scenarios, evaluate, package]

commands:
  - name: check
    help: Name each malformed annotation of the corpus
    script: [python -m scripts.check_corpus]

  - name: convert
    help: Run the rulers over the earthquake corpus, and split it by event
    script: ["python -m scripts.convert build/docs ${vars.languages}"]
    deps: [corpus/seismic, assets, scripts/convert.py, spacy_seismic/learn, spacy_seismic/matching,
           spacy_seismic/normalize, spacy_seismic/pipeline, spacy_seismic/places]
    outputs: [build/docs]

  - name: train
    help: Train the segmenter and the relation scorer on all the languages together
    script:
      - >-
        python -m spacy train configs/train.cfg --output build/train
        --paths.train build/docs/train --paths.dev build/docs/dev
    deps: [build/docs, configs/train.cfg, spacy_seismic/pipeline]
    outputs: [build/train/model-last]

  - name: assemble
    help: Calibrate, fit the relevance SVM, and write each language's pipeline into the package
    script: ["python -m scripts.assemble build/train/model-last spacy_seismic/trained ${vars.languages}"]
    no_skip: true

  - name: languages
    help: Fit the filter of each language package in pipelines/
    script: [python -m scripts.languages]
    no_skip: true

  - name: scenarios
    help: Learn the aviation, rail and management pipelines
    script: [python -m scripts.learn_scenarios spacy_seismic/trained]
    no_skip: true

  - name: evaluate
    help: Score each pipeline on the part of the corpus that training never reads
    script: [python -m scripts.evaluate --write-meta]

  - name: package
    help: Build the wheels into dist/, then install them elsewhere and try them
    script: [python -m scripts.package dist]
