package replay

// LabPuzzle makes the usual strategy backtrack at its third call, and takes each of the seven fewer calls than the one before.
const LabPuzzle = "0-0-0-0-0>--->0-0>0-0-0->---0<0-4-0-0---<-0<0-0-0-0--<--0-0-2-0>0"
