title: The Siege of Harrow Ford
author: The Musterbook contributors
description: A three-day siege for four to six characters of 9th to 11th level, with mass-combat units.
theme: classic
paper: letter
