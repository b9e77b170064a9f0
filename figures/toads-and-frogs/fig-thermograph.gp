set encoding utf8
set xlabel 'value'
set ylabel 'temperature'
set cblabel ''
set border 3 linecolor '#666666'
set tics out nomirror textcolor 'black'
set key outside top center horizontal Left reverse samplen 2 width 1
set grid linetype 1 linecolor '#E4E4E4'
set xrange [*:*] reverse
set autoscale fix
set offsets graph 0.02, graph 0.02, graph 0.04, graph 0.04
name0 = 'Left’s wall'
$series0 << END
1 0
1 0.5
0.75 0.75
0.75 0.75
END
name1 = 'Right’s wall'
$series1 << END
0 0
0.75 0.75
0.75 0.75
END
name2 = 'mast'
$series2 << END
0.75 0.75
0.75 1
END
plot $series0 with lines linewidth 2 dashtype solid linecolor '#0072B2' title name0, \
     $series1 with lines linewidth 2 dashtype (6, 4) linecolor '#D55E00' title name1, \
     $series2 with lines linewidth 2 dashtype (12, 3, 3, 3) linecolor '#009E73' title name2
